"""What each message does, as functions from one state to the next."""
