;;; The smallest strategy: one method that gives one command.   dover play rush
(use player)
(define-method choose-new-task ((city <city>)) (command 'tank city))
