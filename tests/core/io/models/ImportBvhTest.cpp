#include "core/io/ImportGuesses.h"
#include "tests/core/io/models/SampleFiles.h"
#include "tests/support/CompareNear.h"
#include "tests/support/Suites.h"

#include <QTest>

using namespace tiltyard;
using namespace tiltyard::test;

class ImportBvhTest : public QObject {
    Q_OBJECT

    static QByteArray capture() {
        return "HIERARCHY\nROOT hips\n{\nOFFSET 0 9 0\n"
               "CHANNELS 6 Xposition Yposition Zposition Zrotation Xrotation Yrotation\n"
               "JOINT arm\n{\nOFFSET 2 0 0\nCHANNELS 3 Zrotation Xrotation Yrotation\n"
               "End Site\n{\nOFFSET 0 1 0\n}\n}\n}\n"
               "MOTION\nFrames: 2\nFrame Time: 0.5\n"
               "0 9 0 0 0 0 0 0 0\n"
               "1 8 3 0 0 0 90 90 0\n";
    }

    ImportFolder folder_;

private slots:
    void readsJointsAndFrames() {
        const Model model = folder_.imported("cut.bvh", capture());
        QCOMPARE(warningsOf(model), "");
        QCOMPARE(io::guessKind(model, "cut.bvh"), io::ModelKind::Clips);
        QCOMPARE(model.clips.at(0).name, "cut");
        QCOMPARE(model.clips.at(0).duration, 0.5);
        COMPARE_NEAR(jointPosition(model, "arm_end"), Vec3(2, 10, 0), 1e-9);
        // The turn about X comes first and takes Y to Z, which the turn about Z then leaves alone.
        COMPARE_NEAR(jointPosition(model, "arm_end", 0.5), Vec3(3, 8, 4), 1e-9);
    }

    void rotationsFollowTheOrderOfTheChannels() {
        const Model model =
            folder_.imported("xzy.bvh", capture().replace("3 Zrotation Xrotation", "3 Xrotation Zrotation"));
        COMPARE_NEAR(jointPosition(model, "arm_end", 0.5), Vec3(2, 8, 3), 1e-9);
    }

    void readsWhatOtherProgramsWrite_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::newRow("Windows line ends") << capture().replace("\n", "\r\n");
        QTest::newRow("old Mac line ends") << capture().replace("\n", "\r");
        QTest::newRow("byte order mark") << QByteArray("\xEF\xBB\xBF" + capture());
        QTest::newRow("tabs and blank lines") << capture().replace(" ", "\t").replace("\n", " \n\n");
        QTest::newRow("braces on the same line") << capture().replace("\n{", " {");
        QTest::newRow("lower case") << capture().toLower();
        QTest::newRow("no last line end") << capture().trimmed();
        QTest::newRow("other numbers") << capture().replace("0.5", ".5").replace("1 8 3", "+1.0 8e0 3.");
        QTest::newRow("spaces at colons") << capture().replace(": ", " :");
        QTest::newRow("spaces in a name") << capture().replace("hips", "Bip01 Pelvis");
        QTest::newRow("positions on every joint")
            << capture()
                   .replace("3 Zrotation", "6 Xposition Yposition Zposition Zrotation")
                   .replace("0 9 0 0 0 0", "0 9 0 0 0 0 2 0 0")
                   .replace("3 0 0 0", "3 0 0 0 2 0 0");
        QTest::newRow("a joint with no channels")
            << capture()
                   .replace("JOINT arm", "JOINT collar\n{\nOFFSET 0 0 0\nCHANNELS 0\nJOINT arm")
                   .replace("MOTION", "}\nMOTION");
        QTest::newRow("two roots") << capture().replace("MOTION", "ROOT prop\n{\nOFFSET 0 0 0\n}\nMOTION");
    }

    void readsWhatOtherProgramsWrite() {
        QFETCH(QByteArray, text);
        QCOMPARE(folder_.importError("variant.bvh", text), "");
        COMPARE_NEAR(jointPosition(folder_.imported("variant.bvh", text), "arm_end", 0.5), Vec3(3, 8, 4), 1e-9);
    }

    void warnsOfAWrongFrameCount() {
        QCOMPARE(warningsOf(folder_.imported("short.bvh", capture().replace("Frames: 2", "Frames: 900000000")))
                     .count("but it has 2"),
                 1);
    }

    void namesTheLineAndTheCause_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("error");
        QTest::newRow("prose") << QByteArray("Dear Sir") << "line 1: There is \"Dear\" where \"HIERARCHY\" should be";
        QTest::newRow("channel") << capture().replace("Yposition", "Wposition") << "line 5: There is \"Wposition\"";
        QTest::newRow("count") << capture().replace("CHANNELS 3", "CHANNELS -3")
                               << "line 9: There is \"-3\" where a count";
        QTest::newRow("brace") << capture().replace("}\nMOTION", "MOTION")
                               << "line 15: There is \"MOTION\" where JOINT";
        QTest::newRow("frame time") << capture().replace("0.5", "0") << "line 18: The frame time";
        QTest::newRow("comma") << capture().replace("0.5", "0,5") << "line 18: There is \"0,5\" where a number";
        QTest::newRow("nan") << capture().replace("1 8 3", "1 nan 3") << "line 20: There is \"nan\"";
        QTest::newRow("short frame") << capture().chopped(3) << "line 20: The number of values in this frame is 8";
        QTest::newRow("too long") << capture().replace("0.5", "1e9") << "later than";
        QTest::newRow("too deep") << QByteArray("HIERARCHY\nROOT a\n" +
                                                QByteArray("{ OFFSET 0 0 0 JOINT a\n").repeated(600))
                                  << "500";
    }

    void namesTheLineAndTheCause() {
        QFETCH(QByteArray, text);
        QFETCH(QString, error);
        const QString found = folder_.importError("bad.bvh", text);
        QVERIFY2(found.contains(error), qPrintable(found));
    }

    void aFileCutOffInItsHeaderIsAnError() {
        for (qsizetype size = 1; size < capture().indexOf("0.5"); ++size) {
            QVERIFY(folder_.importError("cut.bvh", capture().left(size)).contains("line"));
        }
    }
};

TILTYARD_TEST(ImportBvhTest)
#include "ImportBvhTest.moc"
