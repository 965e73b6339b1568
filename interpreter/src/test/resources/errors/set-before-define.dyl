(set! total 0)
