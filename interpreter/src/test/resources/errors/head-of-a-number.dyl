(head 5)
