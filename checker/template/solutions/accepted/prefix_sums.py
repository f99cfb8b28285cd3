# Best Stretch, by prefix sums.
#
# Idea: a stretch's sum is one prefix sum less an earlier one, so take away the lowest so far.
# Invariant: `lowest` covers only the prefixes that end before the current number.
# Cost: O(n) time and memory.


def main() -> None:
    input()
    numbers = [int(word) for word in input().split()]
    best = numbers[0]
    prefix = lowest = 0
    for number in numbers:
        prefix += number
        best = max(best, prefix - lowest)
        # Only now, or the stretch could be empty.
        lowest = min(lowest, prefix)
    print(best)


main()
