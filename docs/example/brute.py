"""Tries every pair of days: slow, but plainly right."""

days = int(input())
prices = [int(word) for word in input().split()]
print(max(prices[sell] - prices[buy] for sell in range(days) for buy in range(sell)))
