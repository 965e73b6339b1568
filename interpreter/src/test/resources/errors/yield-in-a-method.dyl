(generator (do (method (x) (yield x)) '(1 2)))
