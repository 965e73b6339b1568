;;; Reading the enemy. Each task answers what is on the board: defenders when the enemy is near,
;;; air when we are short of land, and an attack by everyone once we are the stronger.
;;;
;;;   dover play counter column

(use player)

(define-method force (troops)
  (reduce + 0 (map strength troops)))

(define-method intruders ((city <city>))
  (filter (method (unit) (<= (distance unit city) 6))
          (units (enemy city))))

(define-method guards ((city <city>))
  (filter (method (unit) (instance? (strategy unit) <guard>))
          (units city)))

(define-method choose-new-task ((city <city>))
  (when (> (force (guards city)) (+ 16 (force (units (enemy city)))))
    (note "counter-attack")
    (for-each ((unit (guards city))) ()
      (set! (strategy unit) (make <charge>))))
  (if (and (<= (land city) (land (enemy city)))
           (<= (force (intruders city)) (force (guards city))))
      (command 'air city strategy: (make <claim>))
      (command 'tank city strategy: (make <guard>))))
