(reduce and #t '(#t #f))
