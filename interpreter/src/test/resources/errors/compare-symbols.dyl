(sort '(pear apple))
