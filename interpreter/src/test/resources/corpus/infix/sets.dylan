Module: sets

define function show (#rest results) format-out("%=\n", results) end;

define constant seen = make(<set>);
for (port in #(#"dover", #"calais", #"dover", 7)) add!(seen, port) end;
show(seen.size, member?(7, seen), member?(8, seen), as(<list>, seen));   // => #(3, #t, #f, #(#"dover", #"calais", 7))

// A copy is a set too, and has its own members.
define constant copy = remove!(shallow-copy(seen), #"dover");
show(instance?(copy, <set>), copy.size, seen.size);                      // => #(#t, 2, 3)

// Results that are the same count once, and the order makes no difference to =.
show(as(<list>, map(even?, as(<set>, #(1, 2, 3)))));                     // => #(#(#f, #t))
show(as(<set>, #(1, 2)) = as(<set>, #[2, 1, 2]));                        // => #(#t)

define constant digits = make(limited(<set>, of: <integer>));
show(add!(digits, 1).size, element-type(digits) == <integer>);           // => #(1, #t)

fill!(seen, 0);   // error: the elements of a set cannot be replaced
