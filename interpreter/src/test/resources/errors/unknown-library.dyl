(use gardn)
