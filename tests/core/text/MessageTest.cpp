#include "core/text/Result.h"
#include "tests/support/Suites.h"

#include <QTest>

using namespace tiltyard;

class MessageTest : public QObject {
    Q_OBJECT

private slots:
    void fillsInNamesNumbersAndNestedTexts() {
        const Message message = say(TY_TEXT("Test", "%2 went %3 by %1 m, 100% sure"), Number{0.8049, 2},
                                    std::string("Bat %1"), TY_TEXT("Test", "under"));
        QCOMPARE(toString(message), "Bat %1 went under by 0.8 m, 100% sure");
    }

    void keepsWholeNumbersAndDropsTheSignOfZero() {
        QCOMPARE(toString(say(TY_TEXT("Test", "%1 %2 %3 %4"), 100, Number{-0.001, 1}, Number{120, 0}, 1e30)),
                 "100 0 120 1.000e+30");
    }

    void translatesPatternsButNotNames() {
        const Language language{[](Text text) { return std::string("<") + text.source + ">"; }, ','};
        QCOMPARE(toString(say(TY_TEXT("Test", "%1 %2 %3"), "a.b", 1.5, TY_TEXT("Test", "over")), language),
                 "<a.b 1,5 <over>>");
    }

    void aCountChoosesTheEnglishPlural() {
        const Plural hits = TY_PLURAL("Test", "%1 took %n hit(s)");
        QCOMPARE(toString(say(hits.of(0), "Bat(s) %n")), "Bat(s) %n took 0 hits");
        QCOMPARE(toString(say(hits.of(1), "Bat")), "Bat took 1 hit");
        QCOMPARE(toString(say(hits.of(12), "Bat")), "Bat took 12 hits");
        QCOMPARE(toString(say(TY_TEXT("Test", "Time (s)"))), "Time (s)");
        QVERIFY(say(hits.of(1), "Bat") != say(hits.of(2), "Bat"));
    }

    void anErrorNamesFilePlaceAndCause() {
        const Message cause = say(TY_TEXT("Test", "too big"));
        QCOMPARE(toString(Error{"a.tiltyard", say(TY_TEXT("Test", "line %1"), 4), cause}.message()),
                 "a.tiltyard: line 4: too big");
        QCOMPARE(toString(Error{{}, {}, cause}.message()), "too big");
    }
};

TILTYARD_TEST(MessageTest)
#include "MessageTest.moc"
