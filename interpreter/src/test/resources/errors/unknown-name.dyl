(define-method area ((radius <number>))
  (* 3 raduis radius))
(area 2)
