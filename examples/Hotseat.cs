// Hotseat: Player 1 types a secret, and Player 2 has 5 guesses to find it.
using System;

class Hotseat
{
    const int Lowest = 0, Highest = 100, Guesses = 5;

    // Every prompt goes through here, so quit and exit work at all of them.
    static string Ask(string prompt)
    {
        Console.Write(prompt);
        string line = (Console.ReadLine() ?? "quit").Trim().ToLower();
        if (line == "quit" || line == "exit") Environment.Exit(0);
        return line;
    }

    // Asks until it has a number. One outside the range counts as the nearer end.
    static int AskNumber(string prompt)
    {
        int number;
        while (!int.TryParse(Ask(prompt), out number))
            Console.WriteLine("Please stick to only numbers.");
        return Math.Max(Lowest, Math.Min(Highest, number));
    }

    static void PlayGame()
    {
        int secret = AskNumber("Player 1, type your secret: ");
        for (int used = 1; used <= Guesses; used++)
        {
            int guess = AskNumber("Player 2, your guess: ");
            if (guess == secret)
            {
                Console.WriteLine($"Well done! It took you {used} guesses.");
                return;
            }
            Console.WriteLine(guess > secret ? "Too high." : "Too low.");
            if (used < Guesses) Console.WriteLine($"Guesses left: {Guesses - used}");
        }
        Console.WriteLine($"You are out of guesses. The number was {secret}.");
    }

    static void Main()
    {
        Console.WriteLine($"Player 1 picks a number from {Lowest} to {Highest}, while Player 2 looks away.");
        Console.WriteLine($"Player 2 has {Guesses} guesses. Type quit or exit to leave.");
        do PlayGame();
        while (Ask("Play again? (y/n) ") == "y");
    }
}
