Module: collections

// Where the reference manual and the book differ, infix source follows the manual.
format-out("%= %=\n", add(#[1], 2), member?(2, #(1, 2, 3)));      // => #[1, 2] #t
define constant line = make(<deque>);
format-out("%= %=\n", push(line, 1), push-last(line, 2));         // => 1 2
define constant table = make(<table>);
table[copy-sequence("k")] := 1;
table[7] := 2;
format-out("%= ", element(table, "k", default: #f));
format-out("%= %=\n", remove-key!(table, 7), remove-key!(table, 7));  // => #f #t #f
format-out("%=\n", replace-subsequence!(list(1, 2, 3), #(9), start: 1));  // => #(1, 9)

define method pick (a :: <integer>, b) 1 end;
define method pick (a, b :: <integer>) 2 end;
begin
  let (sorted, unsorted) = sorted-applicable-methods(pick, 1, 1);
  format-out("%d %d\n", sorted.size, unsorted.size);              // => 0 2
end;

// A sequence can be as little as a size and its elements.
define class <squares> (<sequence>) end;
define method size (s :: <squares>) 3 end;
define method element (s :: <squares>, i :: <integer>, #key default) i * i end;
format-out("%= %=\n", reverse(make(<squares>)), last(make(<squares>)));  // => #(4, 1, 0) 4
format-out("%=\n", range(from: 9, to: 0, by: -3));              // => #<range from: 9 by: -3 size: 4>
