#include "widgets/inspector/Inspector.h"

#include "tests/support/Projects.h"
#include "tests/support/Suites.h"
#include "widgets/controls/NumberEdit.h"
#include "widgets/controls/Numbers.h"
#include "widgets/document/Document.h"
#include "widgets/document/ItemEdits.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QTest>
#include <QUndoStack>

using namespace tiltyard;
using namespace tiltyard::inspector;

class InspectorTest : public QObject {
    Q_OBJECT

    struct InspectorFixture {
        explicit InspectorFixture(const document::Selection& selection) {
            document.select(selection);
            inspector.resize(320, 2000);
            inspector.show();
        }

        template <class Widget = QWidget>
        Widget* find(const QString& name) const {
            QCoreApplication::processEvents();
            const QList<Widget*> named = inspector.findChildren<Widget*>(name);
            const auto visible = std::ranges::find_if(named, &QWidget::isVisible);
            return visible == named.end() ? nullptr : *visible;
        }

        void enter(const QString& name, const QString& text) const {
            auto* line = find<QLineEdit>(name);
            QVERIFY2(line != nullptr, qPrintable(name));
            line->selectAll();
            QTest::keyClicks(line, text);
            QTest::keyClick(line, Qt::Key_Return);
        }

        void click(const QString& name) const {
            QVERIFY2(find<QAbstractButton>(name) != nullptr, qPrintable(name));
            find<QAbstractButton>(name)->click();
        }

        void choose(const QString& name, const QString& entry) const {
            auto* box = find<QComboBox>(name);
            QVERIFY2(box != nullptr, qPrintable(name));
            box->showPopup();
            box->hidePopup();
            QVERIFY2(box->findText(entry) >= 0, qPrintable(entry));
            box->setCurrentText(entry);
            emit box->activated(box->findText(entry));
        }

        const Project& project() const { return document.project(); }

        document::Document document{test::projectFrom(R"(
            "solids": [{"name": "wall", "shape": {"box": [4, 2, 1]}, "position": [1, 0, 0]}],
            "volumes": [{"name": "lake", "shape": {"box": [1, 1, 1]}, "position": [2, 0, 0], "water": true}],
            "characters": [{"name": "man"}], "weapons": [{"name": "sword"}, {"name": "axe"}],
            "attacks": [{"name": "cut"}],
            "scenarios": [{"name": "s", "actors": [{"name": "red", "kind": "fighter", "weapon": "sword"}]}])")};
        Inspector inspector{document};
    };

    const Path wall_ = Path("solids") / 0;
    const Path lake_ = Path("volumes") / 0;
    const Path red_ = Path("scenarios") / 0 / "actors" / 0;

private slots:
    void numbersAreReadAsDesignersTypeThem() {
        QCOMPARE(controls::parseTypedNumber(u"1,5"), 1.5);
        QCOMPARE(controls::parseTypedNumber(u" -(1 + 2) * .5e1 / 2 "), -7.5);
        for (const char16_t* bad : {u"", u"abc", u"1/0", u"1,000.5", u"1e999", u"(1", u"nan", u"2 3"}) {
            QVERIFY(!controls::parseTypedNumber(bad));
        }
    }

    void aGermanEditorShowsACommaAndTakesBothMarks() {
        const QLocale before;
        QLocale::setDefault(QLocale::German);
        const InspectorFixture it({wall_});
        it.enter("position.y", "2.25");
        const QString shown = it.find<QLineEdit>("position.y")->text();
        it.enter("position.z", "0,5");
        QLocale::setDefault(before);
        QCOMPARE(shown, "2,25");
        QVERIFY(it.project().solids[0].position == Vec3(1, 2.25, 0.5));
    }

    void valuesStayInTheirRange() {
        const InspectorFixture it({red_});
        it.enter("health", "-4");
        it.enter("health", "much");
        QCOMPARE(it.document.history().count(), 0);
        QCOMPARE(it.find<QLineEdit>("health")->text(), "100");
        it.enter("buoyancy", "1000");
        QCOMPARE(it.project().scenarios[0].actors[0].buoyancy, 100);
    }

    void aTypedChangeAppliesToEachItemsOwnValue() {
        InspectorFixture it({wall_, lake_});
        const auto xs = [&] {
            return std::pair(it.project().solids[0].position.x, it.project().volumes[0].position.x);
        };
        it.enter("position.x", "*1.1");
        QVERIFY(xs() == std::pair(1.1, 2.2));
        it.enter("position.x", "+=0,1");
        QVERIFY(xs() == std::pair(1.2, 2.3));
        it.enter("position.x", "-= 2");
        QVERIFY(xs() == std::pair(-0.8, 0.3));
        it.enter("position.x", "/0");
        QCOMPARE(it.document.history().count(), 3);
        it.enter("position.x", "-2");
        QVERIFY(xs() == std::pair(-2.0, -2.0));
        it.enter("position.x", "/4");
        QVERIFY(xs() == std::pair(-0.5, -0.5));
    }

    void draggingOrSteppingAMixedFieldKeepsTheDifferences() {
        InspectorFixture it({wall_, lake_});
        const auto xs = [&] {
            return std::pair(it.project().solids[0].position.x, it.project().volumes[0].position.x);
        };
        auto* edit = it.find<controls::NumberEdit>("position.x");
        QTest::mousePress(edit, Qt::LeftButton, {}, {20, 10});
        QTest::mouseMove(edit, {50, 10});
        QTest::mouseMove(edit, {80, 10});
        QCOMPARE(edit->text(), "+=1");
        QTest::mouseRelease(edit, Qt::LeftButton, {}, {80, 10});
        QVERIFY(xs() == std::pair(2.0, 3.0));
        QCOMPARE(it.document.history().count(), 1);
        QTest::keyClick(edit, Qt::Key_Down);
        QVERIFY(xs() == std::pair(1.9, 2.9));
    }

    void aStepShowsOnlyWhatItsActorObeysOrWhatIsSet() {
        InspectorFixture it({});
        it.document.edit("Add", [](Project& project) {
            project.scenarios.edit(0).actors.edit(0).script = {{}};
            project.scenarios.edit(0).actors.add(
                {.name = "crow", .kind = ActorKind::Flyer, .script = {{.jump = true}}});
        });
        it.document.select(red_ / "script" / 0);
        QVERIFY(it.find("block") && it.find("jump") && !it.find("wander"));
        it.document.select(red_.parent() / 1 / "script" / 0);
        QVERIFY(!it.find("block") && it.find("jump") && it.find("wander"));
    }

    void anEmptyLockOnIsNoneAndNotTheDefaultVolume() {
        InspectorFixture it({});
        it.document.edit("Add",
                         [](Project& project) { project.scenarios.edit(0).actors.edit(0).script = {{.lockOn = ""}}; });
        it.document.select(red_ / "script" / 0);
        QStringList shown;
        QCoreApplication::processEvents();
        for (const QComboBox* box : it.inspector.findChildren<QComboBox*>()) {
            if (box->isVisible() && box->objectName().startsWith("lockOn")) {
                shown << box->currentText();
            }
        }
        QVERIFY2(shown.contains("None") && !shown.contains("Default volume"), qPrintable(shown.join(", ")));
    }

    void draggingANumberIsOneStepThatEscOrUndoCancels() {
        InspectorFixture it({wall_});
        auto* edit = it.find<controls::NumberEdit>("position.x");
        const auto dragRight = [edit] {
            QTest::mousePress(edit, Qt::LeftButton, {}, {20, 10});
            QTest::mouseMove(edit, {50, 10});
            QTest::mouseMove(edit, {80, 10});
        };
        const auto letGo = [edit] { QTest::mouseRelease(edit, Qt::LeftButton, {}, {80, 10}); };
        for (const bool byUndo : {false, true}) {
            dragRight();
            QCOMPARE(it.project().solids[0].position.x, 2);
            byUndo ? it.document.undo() : QTest::keyClick(edit, Qt::Key_Escape);
            QTest::mouseMove(edit, {90, 10});
            letGo();
            QCOMPARE(it.project().solids[0].position.x, 1);
            QCOMPARE(it.document.history().count(), 0);
        }
        dragRight();
        letGo();
        QCOMPARE(it.project().solids[0].position.x, 2);
        QCOMPARE(it.document.history().count(), 1);
    }

    void differentThingsEditTogetherInTheFieldsThatTheyShare() {
        const InspectorFixture it({lake_, wall_});
        QVERIFY(it.find("name") == nullptr && it.find("priority") == nullptr);
        QCOMPARE(it.find<QLineEdit>("position.x")->text(), "");
        it.enter("position.y", "3");
        QVERIFY(it.project().solids[0].position == Vec3(1, 3, 0));
        QVERIFY(it.project().volumes[0].position == Vec3(2, 3, 0));
        QCOMPARE(it.document.history().count(), 1);
    }

    void anInheritedValueShowsIsSetByEditingAndResets() {
        const InspectorFixture it({lake_});
        QCOMPARE(it.find<QLineEdit>("fluidFriction")->text(), "2.4");
        QVERIFY(it.find("gravity.reset") == nullptr);
        it.enter("gravity.x", "1");
        QVERIFY(it.project().volumes[0].gravity == Vec3(1, -9.81, 0));
        it.click("gravity.reset");
        QVERIFY(!it.project().volumes[0].gravity);
    }

    void aRenameFollowsThroughAndATakenNameIsRefused() {
        const InspectorFixture it({Path("weapons") / 0});
        it.enter("name", "axe");
        QCOMPARE(it.project().weapons[0].name, "sword");
        it.enter("name", "<b>sabre");
        QCOMPARE(it.project().scenarios[0].actors[0].weapon, "<b>sabre");
        QCOMPARE(it.find<QLabel>("inspectorTitle")->textFormat(), Qt::PlainText);
    }

    void scriptStepsAreAddedAndEdited() {
        const InspectorFixture it({red_});
        it.choose("weapon", "axe");
        it.click("script.add");
        it.click("script[0].attack");
        it.click("script.add");
        it.choose("script[1].block", "Yes");
        QVERIFY(it.project().scenarios[0].actors[0] ==
                test::recordFrom<Actor>(R"({"name": "red", "kind": "fighter", "weapon": "axe",
            "script": [{"at": 0, "attack": true}, {"at": 1, "block": true}]})"));

        // A step offers what its actor obeys, and keeps showing what is set.
        QVERIFY(it.find("script[1].jump") != nullptr && it.find("script[1].flee") == nullptr);
        it.choose("kind", "Flyer");
        QVERIFY(it.find("script[1].jump") == nullptr && it.find("script[1].block") != nullptr);
        it.choose("script[1].goal", "Point");
        it.enter("script[1].goal.point.z", "9");
        QVERIFY(it.project().scenarios[0].actors[0].script[1] ==
                test::recordFrom<ScriptStep>(R"({"at": 1, "block": true, "goal": [0, 0, 9]})"));
    }

    void fieldsThatDoNotApplyAreNotShown() {
        const InspectorFixture it({red_});
        QVERIFY(it.find("weapon") != nullptr && it.find("bounce") == nullptr);
        it.choose("kind", "Prop");
        QVERIFY(it.find("weapon") == nullptr && it.find("bounce") != nullptr);
    }

    void aShapeKeepsItsSizeAsAnother() {
        const InspectorFixture it({wall_});
        it.choose("shape", "Cylinder");
        QVERIFY(it.project().solids[0].shape == Shape(CylinderShape{2, 2}));
        it.enter("shape.cylinder.height", "5");
        QVERIFY(it.project().solids[0].shape == Shape(CylinderShape{2, 5}));
    }

    void clipsJointsAndMeshesComeFromTheModel() {
        InspectorFixture it({Path("characters") / 0});
        it.document.waitForValidation();
        const auto offers = [&](const char* name, const char* entry) {
            auto* box = it.find<QComboBox>(name);
            box->showPopup();
            box->hidePopup();
            return box->findText(entry) >= 0;
        };
        QVERIFY(offers("upperBody", "spine"));
        const QList<QCheckBox*> boxes = it.inspector.findChildren<QCheckBox*>(QRegularExpression("^hiddenMeshes\\."));
        QVERIFY(!boxes.isEmpty() && boxes.front()->isChecked());
        boxes.front()->click();
        QVERIFY(it.project().characters[0].hiddenMeshes == std::vector{boxes.front()->text().toStdString()});
        it.document.select(Path("attacks") / 0);
        QVERIFY(offers("clip", "slash"));
    }

    void everyListCanBeFilledAndEveryControlHasAName() {
        InspectorFixture it({});
        for (const Field& list : Project::type().fields) {
            it.document.editAndSelect("Add", [&](Project& project) {
                return document::Selection{list.type->kind == Kind::List ? document::addElement(project, Path(list.key))
                                                                         : Path(list.key)};
            });
            for (const QAbstractButton* add :
                 it.inspector.findChildren<QAbstractButton*>(QRegularExpression("^\\w+\\.add$"))) {
                if (const int steps = it.document.history().count(); it.find(add->objectName()) == add) {
                    it.click(add->objectName());
                    QCOMPARE(it.document.history().count(), steps + 1);
                }
            }
        }
        for (const QWidget* control : it.inspector.findChildren<QWidget*>()) {
            const auto* button = qobject_cast<const QAbstractButton*>(control);
            const bool isControl = button != nullptr || control->inherits("QComboBox") ||
                                   control->inherits("tiltyard::controls::NumberEdit");
            QVERIFY2(!isControl || !control->accessibleName().isEmpty() ||
                         (button != nullptr && !button->text().isEmpty()),
                     qPrintable(control->objectName()));
        }
    }
};

TILTYARD_TEST(InspectorTest)
#include "InspectorTest.moc"
