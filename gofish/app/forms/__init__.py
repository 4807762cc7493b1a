"""What dialogs are made of: choices and tables, and their labels."""
