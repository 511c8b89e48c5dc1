/* Good and bad requests from several threads at once must each get the reply that they get alone. */

#include <assert.h>
#include <pthread.h>
#include <string.h>

#include "paixing.h"

#define THREADS 8
#define CASES (sizeof cases / sizeof *cases)

static const char *cases[][2] = {
    {"{\"id\":1,\"ask\":\"doudizhu.endgame\",\"hands\":\"9QQ/339TTJA2\"}", "\"wins\":true"},
    {"{\"ask\":\"mahjong.analyze\",\"hand\":\"123456789m3477s\",\"draws\":3}", "\"accepted\":8"},
    {"{\"ask\":\"doudizhu.bid\",\"hand\":\"3455789TJQKAA222R\"}", "\"bid\":3"},
    {"{\"ask\":\"mahjong.best\"}", "\"score\":1308622848"},
    {"{\"ask\":\"doudizhu.split\",\"hand\":\"77777\"}", "\"code\":\"too-many-copies\""},
    {"{\"ask\":\"doudizhu.split\",\"hand\":\"3\\u0000\"}", "\"code\":\"unknown-card\""},
    {"\xB4\xF3", "\"code\":\"not-utf8\""},
    {NULL, "\"code\":\"bad-json\""},
};

static void *ask_all(void *unused) {
    for (size_t at = 0; at < 100 * CASES; at++) {
        char *reply = paixing_ask(cases[at % CASES][0]);
        assert(strstr(reply, cases[at % CASES][1]));
        paixing_free(reply);
    }
    return unused;
}

/* Its argument is a weights file. */
int main(int argc, char **argv) {
    char *error = paixing_load_weights(argv[0]);
    assert(strstr(error, "\"code\":\"foreign-weights\""));
    paixing_free(error);
    error = paixing_load_weights(NULL);
    assert(strstr(error, "\"code\":\"unreadable-weights\""));
    paixing_free(error);
    assert(argc == 2 && !paixing_load_weights(argv[1]));

    pthread_t threads[THREADS];
    for (int at = 0; at < THREADS; at++) assert(!pthread_create(&threads[at], NULL, ask_all, NULL));
    for (int at = 0; at < THREADS; at++) assert(!pthread_join(threads[at], NULL));
    paixing_free(NULL);
    return 0;
}
