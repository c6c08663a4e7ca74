title: Odd Row
description: Card tricks, barcodes and games that show how computers catch their own mistakes.
language: en
paper: [a4, letter]
