#include "widgets/shell/PreferencesDialog.h"

#include "core/io/QtText.h"
#include "widgets/controls/Buttons.h"
#include "widgets/document/Document.h"
#include "widgets/shell/Preferences.h"
#include "widgets/workspace/Editor.h"

#include <QComboBox>
#include <QCoreApplication>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QInputDialog>
#include <QPlainTextEdit>

namespace tiltyard::shell {
namespace {

class PreferencesDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(PreferencesDialog)

public:
    explicit PreferencesDialog(workspace::Editor& editor) : QDialog(editor.window()) {
        setObjectName(QStringLiteral("preferences"));
        setWindowTitle(tr("Preferences"));
        setAttribute(Qt::WA_DeleteOnClose);

        auto* themes = new QComboBox;
        themes->setObjectName(QStringLiteral("theme"));
        themes->addItems({tr("Dark"), tr("Light")});
        themes->setCurrentIndex(static_cast<int>(controls::theme().kind));
        connect(themes, &QComboBox::activated, this, [&editor](int index) {
            preferences::setThemeKind(static_cast<controls::ThemeKind>(index));
            controls::applyTheme(preferences::themeKind());
            editor.refreshCommands();
            editor.redraw();
        });

        auto* languages = new QComboBox;
        languages->setObjectName(QStringLiteral("language"));
        languages->addItem(tr("The system's"), QString());
        languages->addItem(QStringLiteral("English"), QStringLiteral("en"));
        languages->addItem(QStringLiteral("Deutsch"), QStringLiteral("de"));
        languages->setCurrentIndex(std::max(0, languages->findData(preferences::language())));
        connect(languages, &QComboBox::activated, this,
                [languages] { preferences::setLanguage(languages->currentData().toString()); });
        QLabel* note = controls::plainLabel(
            tr("Another language applies from the next start. The German text is model-translated. "
               "Project files are the same in every language."),
            controls::WidgetStyle::Muted);
        note->setWordWrap(true);
        note->setMinimumWidth(380);

        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        auto* form = new QFormLayout(this);
        form->setContentsMargins(16, 16, 16, 12);
        form->setSpacing(10);
        form->addRow(tr("&Theme"), themes);
        form->addRow(tr("&Language"), languages);
        form->addRow(note);
        form->addRow(buttons);
    }
};

} // namespace

void showPreferences(workspace::Editor& editor) {
    (new PreferencesDialog(editor))->open();
}

void editProjectNote(workspace::Editor& editor) {
    QInputDialog dialog(editor.window());
    dialog.setWindowTitle(PreferencesDialog::tr("Project Note"));
    dialog.setLabelText(PreferencesDialog::tr("The viewport shows this to whoever opens the project."));
    dialog.setOption(QInputDialog::UsePlainTextEditForTextInput);
    dialog.setTextValue(io::toQt(editor.document().project().note));
    auto* text = dialog.findChild<QPlainTextEdit*>();
    text->setLineWrapMode(QPlainTextEdit::WidgetWidth);
    text->setTabChangesFocus(true);
    text->setAccessibleName(dialog.windowTitle());
    dialog.resize(520, 300);
    if (dialog.exec() == QDialog::Accepted) {
        editor.document().edit(PreferencesDialog::tr("Change the project's note"),
                               [&](Project& project) { project.note = io::toStd(dialog.textValue()); });
    }
}

} // namespace tiltyard::shell
