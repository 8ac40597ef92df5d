/* A correct evil hangman as a student writes one in C. It loops for ever at the end of input. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static char words[200000][32], outline[32], guessed[256];
static int count, length, lives;

static int places(const char *word, int letter) {
    int mask = 0;
    for (int i = 0; i < length; i++) mask |= (word[i] == letter) << i;
    return mask;
}

static int keep_largest(int letter) {
    int *sizes = calloc(1 << length, sizeof *sizes), best = 0, kept = 0;
    for (int i = 0; i < count; i++) sizes[places(words[i], letter)]++;
    for (int mask = 0; mask < 1 << length; mask++)
        if (sizes[mask] > sizes[best]) best = mask;
    for (int i = 0; i < count; i++)
        if (places(words[i], letter) == best) memmove(words[kept++], words[i], sizeof *words);
    count = kept;
    free(sizes);
    return best;
}

static char ask(const char *prompt) {
    char letter;
    do printf("%s\n", prompt);
    while (scanf(" %c", &letter) != 1);
    return letter;
}

int main(void) {
    FILE *list = fopen("dictionary.txt", "r");
    printf("Length and lives? ");
    if (!list || scanf("%d %d", &length, &lives) != 2) return 1;
    while (fscanf(list, "%31s", words[count]) == 1) count += (int)strlen(words[count]) == length;
    memset(outline, '-', length);
    while (lives > 0 && strchr(outline, '-')) {
        printf("Word: %s, with %d lives\n", outline, lives);
        unsigned char letter = ask("Your guess?");
        if (guessed[letter]++) continue;
        int mask = keep_largest(letter);
        lives -= mask == 0;
        for (int i = 0; i < length; i++)
            if (mask >> i & 1) outline[i] = letter;
    }
    printf("You %s. The word was %s\n", lives ? "win" : "lose", words[0]);
    while (ask("Type Q to quit.") != 'Q') {}
    return 0;
}
