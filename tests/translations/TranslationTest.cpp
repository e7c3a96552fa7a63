#include "tests/support/Files.h"
#include "tests/support/Suites.h"

#include <QDirIterator>
#include <QRegularExpression>
#include <QTest>
#include <QXmlStreamReader>

#include <map>
#include <set>

using namespace tiltyard;

class TranslationTest : public QObject {
    Q_OBJECT

    struct Entry {
        bool counts = false;
        QStringList forms; ///< Empty while unfinished.
    };

    /// By context and source text.
    using Catalogue = std::map<std::pair<QString, QString>, Entry>;

    static Catalogue read(const QString& file) {
        Catalogue catalogue;
        QXmlStreamReader xml(test::readFileBytes(file));
        QString context;
        QString source;
        bool counts = false;
        bool finished = false;
        while (!xml.atEnd()) {
            if (xml.readNext() != QXmlStreamReader::StartElement) {
                continue;
            }
            if (xml.name() == u"name") {
                context = xml.readElementText();
            } else if (xml.name() == u"message") {
                counts = xml.attributes().hasAttribute("numerus");
            } else if (xml.name() == u"source") {
                source = xml.readElementText();
                catalogue[{context, source}].counts = counts;
            } else if (xml.name() == u"translation") {
                finished = !xml.attributes().hasAttribute("type");
            }
            if (xml.isStartElement() && finished &&
                xml.name() == (counts ? QLatin1String("numerusform") : QLatin1String("translation"))) {
                catalogue[{context, source}].forms << xml.readElementText();
            }
        }
        return catalogue;
    }

    static std::set<QString> placeholdersIn(const QString& text) {
        std::set<QString> found;
        for (const QRegularExpressionMatch& match : QRegularExpression("%L?[1-9]").globalMatch(text)) {
            found.insert(match.captured());
        }
        return found;
    }

    static QStringList faultsIn(const QString& language, bool onlyPlurals) {
        const Catalogue inCode = read(TILTYARD_TEXTS_IN_CODE);
        Catalogue translated = read(test::sourceFile("translations/tiltyard_" + language + ".ts"));
        QStringList faults;
        for (const auto& [key, entry] : inCode) {
            const QStringList& forms = translated[key].forms;
            bool sound = forms.size() == (entry.counts ? 2 : 1);
            for (const QString& form : forms) {
                sound = sound && !form.isEmpty() && placeholdersIn(form) == placeholdersIn(key.second);
            }
            if (!sound && (entry.counts || !onlyPlurals)) {
                faults << key.first + ": " + key.second;
            }
        }
        return faults;
    }

private slots:
    void initTestCase() {
        QVERIFY2(read(TILTYARD_TEXTS_IN_CODE).size() > 1000, "Run this through CTest, which gathers the texts.");
    }

    void everyTextIsInGermanWithItsPlaceholders() {
        const QStringList faults = faultsIn("de", false);
        QVERIFY2(faults.empty(), qPrintable("Run ./dev translate, and fill in:\n" + faults.join('\n')));
    }

    void everyCountHasItsEnglishPlural() {
        const QStringList faults = faultsIn("en", true);
        QVERIFY2(faults.empty(), qPrintable("Run ./dev translate, and fill in:\n" + faults.join('\n')));
    }

    // lupdate guesses the class of a `tr` that it cannot place, and that text is then never found.
    void everyContextIsOneThatTheCodeAsksFor() {
        QString code;
        for (const char* folder : {"core", "widgets", "app"}) {
            for (QDirIterator files(test::sourceFile(folder), {"*.h", "*.cpp"}, QDir::Files,
                                    QDirIterator::Subdirectories);
                 files.hasNext();) {
                code += QString::fromUtf8(test::readFileBytes(files.next()));
            }
        }
        std::set<QString> unknown;
        for (const auto& entry : read(TILTYARD_TEXTS_IN_CODE)) {
            unknown.insert(entry.first.first);
        }
        const QRegularExpression named(
            "(?:TY_TEXT|TY_PLURAL|translate|TR_FUNCTIONS|TRANSLATE_NOOP)[(]\\s*\\W?([\\w:]+)");
        for (const QRegularExpressionMatch& match : named.globalMatch(code)) {
            unknown.erase(match.captured(1));
        }
        const QRegularExpression classes("\nnamespace (tiltyard::\\w+) [{]|class (\\w+)[^;{]*[{]\\s*Q_OBJECT");
        QString scope;
        for (const QRegularExpressionMatch& match : classes.globalMatch(code)) {
            scope = match.hasCaptured(1) ? match.captured(1) : scope;
            unknown.erase(scope + "::" + match.captured(2));
        }
        QVERIFY2(unknown.empty(), qPrintable(QStringList(unknown.begin(), unknown.end()).join(", ")));
    }
};

TILTYARD_TEST(TranslationTest)
#include "TranslationTest.moc"
