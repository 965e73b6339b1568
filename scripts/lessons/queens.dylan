Module: queens
Synopsis: Every way to place eight queens, found by delegation.

// Shows delegation, and a sentinel object in place of a test for "nobody".
// Run it:    dover run scripts/lessons/queens.dylan
// Check it:  dover test scripts/lessons/queens.dylan
//
// No object here sees the board. A queen knows her own square and the piece on her left, and she
// hands on any question that she cannot settle alone. The line of pieces ends at the edge of the
// board, which answers the same questions trivially. So no method asks "is this the last one?":
// dispatch does.

define abstract class <piece> (<object>)
end class <piece>;

define class <edge> (<piece>)
end class <edge>;

define class <queen> (<piece>)
  constant slot file :: <integer>, required-init-keyword: file:;
  constant slot left :: <piece>, required-init-keyword: left:;
  slot rung :: <integer> = 0;
end class <queen>;

// Does this piece, or any piece to its left, attack the square?

define method attacks? (edge :: <edge>, across :: <integer>, up :: <integer>)
  #f
end method attacks?;

define method attacks? (queen :: <queen>, across :: <integer>, up :: <integer>)
  let climb = abs(up - queen.rung);
  climb = 0 | climb = across - queen.file | attacks?(queen.left, across, up)
end method attacks?;

// Calls `found` once for each peaceful arrangement of this piece and those to its left.
// The edge has exactly one. A queen lets her neighbour arrange the rest, and each time that they
// are at peace she tries every square of her own file.

define method arrange (edge :: <edge>, height :: <integer>, found :: <function>) => ()
  found()
end method arrange;

define method arrange (queen :: <queen>, height :: <integer>, found :: <function>) => ()
  local method try-each-square ()
          for (up from 1 to height)
            unless (attacks?(queen.left, queen.file, up))
              queen.rung := up;
              found()
            end unless
          end for
        end method;
  arrange(queen.left, height, try-each-square)
end method arrange;

// How far up each queen stands, from left to right.

define method rungs (edge :: <edge>) => (rungs :: <list>)
  #()
end method rungs;

define method rungs (queen :: <queen>) => (rungs :: <list>)
  concatenate(queen.left.rungs, list(queen.rung))
end method rungs;

define function solutions (n :: <integer>) => (boards :: <sequence>)
  let rightmost
    = for (across from 1 to n,
           piece = make(<edge>) then make(<queen>, file: across, left: piece))
      finally
        piece
      end for;
  let boards = make(<stretchy-vector>);
  arrange(rightmost, n, method () add!(boards, rightmost.rungs) end);
  boards
end function solutions;

define function draw (board :: <list>) => ()
  for (up from board.size to 1 by -1)
    let squares = map(method (rung) if (rung = up) "Q" else "." end end, board);
    format-out("%s\n", join(squares, " "))
  end for
end function draw;

define constant $boards = solutions(8);

format-out("There are %d solutions. This is the first:\n", $boards.size);
draw($boards.first);

define test all-are-found ()
  assert-equal(92, $boards.size);
  assert-equal(92, remove-duplicates($boards, test: \=).size);
  assert-equal(#(1, 0, 0, 2, 10, 4), map(compose(size, solutions), #(1, 2, 3, 4, 5, 6)));
end test all-are-found;

// Try this: the mirror image of a solution is a solution, so half of the work is wasted. Give the
// leftmost queen a class of her own that climbs only half way, and mirror what is found.
define test mirror-images-are-solutions ()
  assert-true(every?(method (board) member?(reverse(board), $boards, test: \=) end, $boards));
end test mirror-images-are-solutions;
