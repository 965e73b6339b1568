(while #t 1)
