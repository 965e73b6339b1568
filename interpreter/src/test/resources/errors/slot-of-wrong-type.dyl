(define-class <city> (<object>) (wall <integer>))
(set! (wall (make <city> wall: 1)) 1/2)
