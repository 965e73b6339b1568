;; Taking orders
;;
;; A person's city is an <interactive-city>. The method below builds tanks without asking.
;; Make it show the board, prompt with the city's name, and obey (read-order):
;;
;;   (wall) (tank) (air)   whatever (commands city) lists: give that command
;;   (board)               show the board and ask again
;;   anything else         say what the orders are, and ask again
;;
;; Then add the command (either), which builds a tank corps or an air corps at random.
;; To play:  dover run problem.dyl -e "(start-game)"
;;
;;   dover test scripts/lessons/two-cities/4-orders

(use game)

;; Given. The checks replace it, to type for you.
(define (read-order) (read))

(define-method choose-new-task ((city <interactive-city>))
  (command 'tank city))

;; To do: a method of command whose first parameter is (task (singleton 'either)).
