(define (box #key width height) width)
(box hieght: 2)
