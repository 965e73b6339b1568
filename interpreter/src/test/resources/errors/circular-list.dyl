(define ring (list 1 2))
(tail-setter ring (tail ring))
(reverse ring)
