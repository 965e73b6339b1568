(print "hello)
