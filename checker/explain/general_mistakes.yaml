# The mistakes that belong to no one problem. A problem's manifest may describe one in its own words.

no-output:
  name: Prints nothing
  hint: Follow your program from its first line. Does it ever reach a line that prints?
  fix: Call the function that does the work, and print the answer to standard output.
ignores-input:
  name: Ignores its input
  hint: Where do the values in your program come from?
  fix: Read them from standard input. The judge runs one program on many different inputs.
skips-case-count:
  name: Does not read the number of cases
  hint: Compare the first line of the input with the first thing that your program reads.
  fix: Read the number of cases first, then solve that many in a loop.
extra-output:
  name: Prints more than the answer
  hint: A judge compares all that is printed. Which of your lines print something else?
  fix: Remove prompts, labels and debugging output, or send them to standard error.
stale-state:
  name: Left over from the case before
  hint: Which variable is not as it was at the start when the second case begins?
  fix: Reset every counter, list and flag for each case, or declare them inside the loop over the cases.
overflow:
  name: A number overflows
  hint: How large can each sum and product get? An int ends at about 2 billion.
  fix: >-
    Use 64 bits (long long, or long in Java) for the variable, and for at least one side of each
    product that is stored in it. Where the statement gives a modulus, reduce after every step.
small-infinity:
  name: Infinity is too small
  hint: How large can a real answer be? Compare that with the number that you start from.
  fix: Start from a number above every possible answer, in a type that holds it.
lost-digits:
  name: Loses digits
  hint: A floating-point number holds about 16 digits, and is often printed with only 6.
  fix: Keep whole numbers in integer types, with whole-number division. Print decimals with a set precision.
forgot-modulus:
  name: Forgets the modulus
  hint: In what range must the answer be? Look at the last thing that is done to it.
  fix: Take the remainder after the last step too. Outside Python, add the modulus after a subtraction.
off-by-one:
  name: Off by one everywhere
  hint: Does the statement count from 0 or from 1? Does it count both ends?
  fix: Make the count or the numbering agree with the statement's.
letter-case:
  name: Wrong capital letters
  hint: Compare your words with the statement's, letter by letter.
  fix: Copy the words from the statement.
spacing:
  name: Wrong spaces or line ends
  hint: Compare where your output and the answer have spaces and line ends.
  fix: Put between the values just what the statement puts there.
unset-variable:
  name: Reads a variable that was never set
  hint: In C and C++ a local variable starts with whatever was in its memory.
  fix: Give it a value where it is declared.
deep-recursion:
  name: Recurses too deep
  hint: Does every call come nearer to a case that returns at once? If so, how many calls deep can it go?
  fix: Mend the case that ends the recursion, or use a loop. In Python, sys.setrecursionlimit raises the limit.
last-line:
  name: Depends on how the input ends
  hint: The last line of a file may end with a line break, or may not.
  fix: Test whether each read succeeded, and strip the line break only where there is one.
