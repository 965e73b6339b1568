(set-car! (list 1) 2)
