;; Taking orders: a solution.
;;
;;   dover run solution.dyl checks.dyl

(use game)

;; Given. The checks replace it, to type for you.
(define (read-order) (read))

(define-method choose-new-task ((city <interactive-city>))
  (print-board)
  (take-order city))

(define-method take-order ((city <interactive-city>))
  (princ (format "~a? " city))
  (bind ((order (read-order))
         (word (and (instance? order <pair>) (head order))))
    (cond ((member? word (commands city)) (command word city))
          ((id? word 'board) (choose-new-task city))
          (else: (print (format "In parentheses, type board or one of ~a." (commands city)))
                 (take-order city)))))

(define-method command ((task (singleton 'either)) (city <city>) #key strategy)
  (command (if (zero? (random 2)) 'tank 'air) city strategy: strategy))
