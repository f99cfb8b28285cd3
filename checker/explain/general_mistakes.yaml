# The mistakes that belong to no one problem. A problem's manifest may describe one in its own words.
# ID/FORM has the advice for one form of a mistake. That of the plain ID must hold for every form.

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
    Follow the failing input to the first value that passes the end of its type. It may be a
    variable, a step of a calculation, what a function returns, or what a format prints.
overflow/int:
  fix: >-
    That step is worked out in an int. Make one of its sides a long long, and keep the result in one.
    Where the statement gives a modulus, reduce after every step.
overflow/product:
  hint: The type of a product comes from its two sides, not from what is done with it afterwards.
  fix: Cast one side to 64 bits (long long, or long in Java) before it is multiplied.
overflow/start:
  hint: accumulate, reduce and inner_product work in the type of the value that they start from.
  fix: Start from a long long, such as 0LL in place of 0, and keep the result in one.
overflow/shift:
  hint: What is the type of the number that is shifted? A plain 1 is an int.
  fix: Shift a 64-bit number, such as 1LL, or 1L in Java.
overflow/late-remainder:
  hint: How large can a value get before its remainder is taken?
  fix: Take the remainder after every sum and product, and work each of them out in 64 bits.
overflow/infinity:
  hint: What happens when something is added to the largest value of a type?
  fix: Test for your infinity before you add to it, or choose one that leaves room.
overflow/wide:
  hint: Even 64 bits end at about 9 * 10^18. How large can this value get?
  fix: >-
    A long long is not enough here. Keep the value smaller: start from a tighter bound, divide before
    you multiply, or reduce by the statement's modulus if it has one. Or use a still wider type, such
    as __int128 in C++.
input-too-large:
  name: The input does not fit its type
  hint: How large can the statement's numbers be? An int holds 9 digits, and a long long 18.
  fix: Read the number into a type that holds the statement's limit. Past 18 digits, read it as text.
input-too-large/wider:
  fix: >-
    Read it as a 64-bit number (long long, or long in Java). If the statement allows more than 18
    digits, read it as text.
input-too-large/text:
  fix: It does not fit even in a long long. Read it as text, and work on its digits.
unsigned-size:
  name: Subtracts from a size
  hint: A size has no sign. What is size() - 1 when the size is 0?
  fix: Cast the size to int before you subtract, or add to the other side of the comparison.
kept-line-break:
  name: Keeps the line break
  hint: Print the length of the line that you have read. Is it what you expect?
  fix: Strip the line break where the line is read. Do not count on it, since the last line may have none.
kept-line-break/python:
  fix: Unlike the built-in input(), reading from sys.stdin keeps the line break. Strip it with rstrip().
kept-line-break/fgets:
  fix: fgets keeps the line break. Cut the text at the place that strcspn finds for it.
leftover-line-break:
  name: Reads a left-over line break
  hint: Reading a number or a word stops just before the line break. What does the next read get?
  fix: Skip the rest of that line before you read a whole line or a character.
leftover-line-break/getline:
  fix: Skip it first, as in getline(cin >> ws, s). If a line may be empty, call cin.ignore() once after the cin >>.
leftover-line-break/scanner:
  fix: Call nextLine() once more after the number, and drop what it returns.
leftover-line-break/scanf:
  fix: Skip it first, with scanf(" ").
leftover-line-break/character:
  fix: Put a space before the conversion, as in " %c", so that scanf skips white space first.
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
  fix: >-
    Take the remainder after every sum and product, the last one too. Outside Python, work them out
    in 64 bits, and add the modulus after a subtraction.
forgot-modulus/none:
  hint: The statement asks for a remainder. Where does your source take one?
  fix: >-
    The source never takes that remainder. Reduce at every step, after each sum and product, not only
    at the end. Outside Python, use 64 bits for the values (long long, or long in Java).
forgot-modulus/negative:
  hint: In C, C++ and Java, what is the remainder of a negative number?
  fix: After a subtraction, add the modulus and take the remainder again.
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
