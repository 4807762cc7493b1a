"""What the browser keeps: the documents, their migrations, and the transaction."""
