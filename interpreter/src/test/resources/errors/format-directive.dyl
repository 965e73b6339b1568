(format "~q" 1)
