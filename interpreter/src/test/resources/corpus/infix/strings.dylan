Module: strings

define function show (#rest results) format-out("%=\n", results) end;

show(split("a,,b", ','), split("a--b-", "--"), split("", ','));
// => #(#("a", "", "b"), #("a", "b-"), #(""))
show(split(" a b c", ' ', remove-if-empty?: #t, count: 2), split(#(1, 0, 2), 0));
// => #(#("a", "b c"), #(#(1), #(2)))
show(split("abcd", method (s, from, to) if (from + 2 < to) values(from + 1, from + 2) end end));
// => #(#("a", "cd"))
show(split-lines("a\r\nb\r\rc\n"));                             // => #(#("a", "b", "", "c"))
show(join(#(), "-"), join(#(1, 2, 3), ", ", key: integer-to-string, conjunction: " or "));
// => #("", "1, 2 or 3")

show(strip("  a b\n"), strip-left("xxa", test: curry(\=, 'x')), strip-right(" a  ", start: 1));
// => #("a b", "a", "a")
show(pad("ab", 5, fill: '*'), pad-left("7", 3, fill: '0'), pad-right("long", 2));
// => #("*ab**", "007", "long")
show(find-substring("aXbx", "x"), find-substring("aXbx", "x", ignore-case?: #t),
     count-substrings("aaaa", "aa", end: 3), find-any("a1b2", decimal-digit?, from-end?: #t));
// => #(3, 1, 1, 3)
show(replace-substrings("a-b-c-d", "-", "+-", start: 2, count: 1), replace-substrings("ab", "", "."));
// => #("a-b+-c-d", ".a.b.")
show(starts-with?("Dover", "do"), starts-with?("Dover", "do", test: char-compare-ic),
     ends-with?("r", "er"), string-equal-ic?("xAB", "ab", start1: 1), string-less?("ab", "abc"));
// => #(#f, #t, #f, #t, #t)
show(alphabetic?("ab1"), alphabetic?("ab1", end: 2), whitespace?('\t'), uppercase("ab"));
// => #(#f, #t, #t, "AB")

strip("abc", end: 4);   // error: end: must be an integer from 0 to 3, not 4
