;;; The default player, and the one to beat. It leaves every choice to the built-in method, which
;;; picks at random: half the time a tank corps, otherwise an air corps or a wall.
;;;
;;;   dover play default default

(use player)

(define-method choose-new-task ((city <city>))
  (next-method))
