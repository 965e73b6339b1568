(print "total:" 3)
