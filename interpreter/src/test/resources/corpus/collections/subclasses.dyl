;; A subclass of a deque or stretchy vector has both slots and elements.
(define-class <queue> (<deque>) (label init-value: 'plain init-keyword: label:))
(define q (make <queue> label: 'jobs size: 1 fill: 0))
(print (id? q (push-last (add! q 1) 2)))                    ; => #t
(print (list (label q) (size q) (as <list> q) (pop q) (last q) (= q '(0 2))))  ; => (jobs 3 (1 0 2) 1 2 #t)
(print (list (label (map inc q)) (as <list> (sort! q test: >)) (concatenate '(9) q)))  ; => (plain (2 0) (9 2 0))
(print (current-element q (previous-state q (final-state q))))  ; => 2

;; A subclass of <table> may choose its own equality.
(define-class <caseless> (<table>))
(define-method table-protocol ((t <caseless>))
  (values (method (a b) (= (as-lowercase a) (as-lowercase b)))
          (method (key) (=hash (as-lowercase key)))))
(define t (make <caseless>))
(set! (element t "Dover") 1)
(set! (element t "DOVER") 2)
(set! (element t "Calais") 3)
(print (list (key-sequence t) (element t "dover") (element (map inc t) "CALAIS")))  ; => (("Dover" "Calais") 2 4)
(print (size (remove-key! t "calais")))                     ; => 1
(make <queue> colour: 'red)
; error: colour:
