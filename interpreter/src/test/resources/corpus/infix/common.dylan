Module: common

define function show (#rest results) format-out("%=\n", results) end;

define function find (key, #key default = $unsupplied)
  if (supplied?(default)) default else #"none" end
end;
show(find(1), find(1, default: #f), unfound?(element(#(), 0, default: $unfound)));   // => #(#"none", #f, #t)
show(with-output-to-string (out) format(out, "%d!", 1_000) end, #r"\n".size);        // => #("1000!", 2)
show(integer-length(-8), integer-length(2 ^ 70), true?(0), application-arguments()); // => #(3, 71, #t, #[])
show(unsupplied?(unsupplied()), found?(unfound()), last(#(1, 2 . 3)));               // => #(#t, #f, 2)
show(split("--a-b", '-', count: 1, remove-if-empty?: #t));                           // => #(#("a-b"))
show(split("a--b-c", '-', count: 2, remove-if-empty?: #t));                          // => #(#("a", "b-c"))
show("ab".=hash = =hash("ab"), element-type(make(<byte-vector>)) == <byte>);         // => #(#t, #t)

define constant ages = tabling(<string-table>, "Ann" => 30, "Bo" => 2 + 2);
show(ages["Bo"], key-exists?(ages, "Cy"), tabling().size, tabling(1 => 2)[1]);       // => #(4, #f, 0, 2)

assert(1 = 2, "%d is not %d", 1, 2);   // error: 1 is not 2
