format: 1
title: Best Stretch
lesson: A best-so-far must start from a real candidate
limits: {seconds: 1, memory_mib: 256}

# Any supported language will do for each. Only the generator is required.
programs:
  generator: generator.cpp
  validator: validator.cpp
  # checker: checker.cpp    # for a problem with several right answers
  # convention: icpc        # how the validator and checker are called; testlib by default
  # compare: {ignore_case: true, tolerance: 1e-6}    # with no checker

# The generator is run as: generator FEWEST MOST LOW HIGH SEED
families:
  random:
    about: A few small numbers
    weight: 8
    parameters: {fewest: 1, most: 8, low: -9, high: 9}
  wide:
    about: Up to 100 numbers of any size
    parameters: {fewest: 1, most: 100, low: -1000000000, high: 1000000000}

# samples/ and counterexample.in are tests too. Stress always runs those marked worst.
tests:
  one-number: {family: random, with: {most: 1}}
  small-a: {family: random}
  small-b: {family: random}
  small-c: {family: random}
  all-negative: {family: random, with: {fewest: 5, high: -1}}
  all-positive: {family: random, with: {fewest: 5, low: 1}}
  large-sum: {file: wrong/int_sums.in}
  medium: {family: wide}
  full: {family: wide, with: {fewest: 200000, most: 200000}, worst: true}
  lowest: {family: wide, with: {fewest: 200000, most: 200000, high: -1000000000}, worst: true}
  highest: {family: wide, with: {fewest: 200000, most: 200000, low: 1000000000}, worst: true}

notable_answers: [{line: -1000000000}, {above: 2147483647}]

mistakes:
  empty-stretch:
    name: The empty stretch
    hint: What do you print when every number is negative?
    fix: Start the best sum from the first number, not from 0.
  overflow:
    name: Sums that outgrow an int
    hint: How large can the answer be?
    fix: Keep sums in a long long.

# Files beside this one, or under solutions/. The one named reference gives the answers.
solutions:
  reference.cpp: {verdict: AC, about: The best stretch that ends at each number}
  accepted/prefix_sums.py: {verdict: AC, about: Each prefix sum less the lowest before it}
  starter.cpp: {verdict: WA, about: Reads and prints; the rest is yours to write}
  naive.cpp: {verdict: WA, mistake: empty-stretch, about: Starts from a best sum of 0}
  wrong/int_sums.cpp: {verdict: WA, mistake: overflow, about: Keeps sums in an int}
