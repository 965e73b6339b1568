;;; Keeping state between decisions. A defender strikes only once a day, however many attack it,
;;; so tanks wait for each other and march together. Each column is longer than the last.
;;;
;;;   dover play column rush

(use player)

(define *column-length* 3)
(define *tanks-ordered* 0)

(define-method choose-new-task ((city <city>))
  (when (= *tanks-ordered* *column-length*)
    (set! *tanks-ordered* 0)
    (set! *column-length* (+ *column-length* 1)))
  (set! *tanks-ordered* (+ *tanks-ordered* 1))
  ;; from-home counts from our own corner, so this works for Paris too.
  (bind ((camp (from-home city 1 1)))
    (mark camp "column of " *column-length*)
    (command 'tank city strategy: (make <gather> place: camp count: *column-length*))))
