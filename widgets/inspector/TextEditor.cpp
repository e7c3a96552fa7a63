#include "core/io/ModelLibrary.h"
#include "core/io/QtText.h"
#include "core/model/Names.h"
#include "widgets/controls/Buttons.h"
#include "widgets/controls/Picker.h"
#include "widgets/document/Document.h"
#include "widgets/inspector/Candidates.h"
#include "widgets/inspector/FieldEditor.h"

#include <QCompleter>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenu>
#include <QPlainTextEdit>
#include <QPointer>
#include <QTimer>
#include <QToolButton>
#include <QToolTip>

namespace tiltyard {
namespace {

/// What the editors of strings share.
class StringEditor : public FieldEditor {
    Q_DECLARE_TR_FUNCTIONS(StringEditor)

public:
    using FieldEditor::FieldEditor;

protected:
    Document& document() const { return link().inspected->document(); }
    Path place() const { return link().inspected->placeOf(link().path); }
    QStringList candidates() const { return candidatesFor(document(), link().field->refers, place()); }

    /// Nothing if the records differ.
    std::optional<QString> commonText() const {
        const std::vector<View> shown = values();
        return !shown.empty() && agree(shown) ? std::optional(toQt(shown.front().string())) : std::nullopt;
    }

    void store(const QString& text) {
        if (link().field->refers != Refers::OwnName) {
            write([&](const Slot& slot) { slot.string() = toStd(text); });
            return;
        }
        const Path item = place().parent();
        const QString name = text.trimmed();
        if (const QString objection = objectionToName(document().project(), item, name); objection.isEmpty()) {
            document().edit(tr("Rename"), [&](Project& project) { rename(project, item, toStd(name)); });
        } else {
            QToolTip::showText(mapToGlobal(rect().bottomLeft()), plainToolTip(objection), this);
        }
        refresh();
    }

    /// Stores what is typed in `line` on Enter or on leaving it. Esc drops it.
    void storeTyping(QLineEdit* line) {
        line_ = line;
        line->installEventFilter(this);
        connect(line, &QLineEdit::editingFinished, this, [this] {
            if (line_->isModified()) {
                line_->setModified(false);
                store(line_->text());
            }
        });
    }

    void showIn(QLineEdit* line) const {
        const std::optional<QString> text = commonText();
        line->setPlaceholderText(text ? QString() : tr("Mixed"));
        if (!line->isModified() && line->text() != text.value_or(QString())) {
            line->setText(text.value_or(QString()));
            // Of a path, the end says most.
            line->setCursorPosition(line->text().contains(u'/') ? static_cast<int>(line->text().size()) : 0);
        }
    }

    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() != QEvent::KeyPress && event->type() != QEvent::ShortcutOverride) {
            return false;
        }
        const auto* key = static_cast<QKeyEvent*>(event);
        if (line_->isModified() && key->key() == Qt::Key_Escape && event->type() == QEvent::KeyPress) {
            line_->setModified(false);
            refresh();
            return true;
        }
        // With nothing typed, undo means the project's.
        return !line_->isModified() && (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo));
    }

private:
    QLineEdit* line_ = nullptr;
};

/// A name, a plain word, or a path with a button to browse for it.
class LineEditor : public StringEditor {
    Q_DECLARE_TR_FUNCTIONS(LineEditor)

public:
    LineEditor(const FieldLink& link, bool browses) : StringEditor(link), line_(new QLineEdit) {
        storeTyping(line_);
        if (!browses) {
            hold({line_});
            return;
        }
        QToolButton* browse = iconButton(QStringLiteral("folder"), tr("Browse"));
        hold({line_, browse});
        if (link.field->refers != Refers::ModelFile) {
            connect(browse, &QToolButton::clicked, this, [this] { browseForFile(); });
            return;
        }
        auto* menu = new QMenu(browse);
        menu->addAction(tr("Choose a File…"), this, [this] { browseForFile(); });
        menu->addSeparator();
        for (const std::string& source : builtInModels()) {
            menu->addAction(toQt(source), this, [this, source] { store(toQt(source)); });
        }
        browse->setMenu(menu);
        browse->setPopupMode(QToolButton::InstantPopup);
    }

    void refresh() override {
        showIn(line_);
        showInherited(line_, link().leftOut());
    }

private:
    void browseForFile() {
        const QPointer<LineEditor> alive(this);
        const auto source = askForSource(window(), document(), link().field->refers, toStd(line_->text()));
        if (source && alive) {
            store(toQt(*source));
        }
    }

    QLineEdit* line_;
};

/// Another item of the project.
class ReferenceEditor : public StringEditor {
    Q_DECLARE_TR_FUNCTIONS(ReferenceEditor)

public:
    explicit ReferenceEditor(const FieldLink& link) : StringEditor(link), picker_(new Picker) {
        hold({picker_});
        picker_->setPlaceholderText(tr("Mixed"));
        picker_->aboutToChoose = [this] { offer(candidates()); };
        connect(picker_, &QComboBox::activated, this, [this](int row) { store(picker_->itemData(row).toString()); });
    }

    void refresh() override { offer({}); }

private:
    void offer(QStringList names) {
        const std::optional<QString> present = commonText();
        if (present && !present->isEmpty() && !names.contains(*present)) {
            names.append(*present);
        }
        picker_->clear();
        picker_->addItem(link().field->nullIsEmpty ? tr("Default volume") : tr("None"), QString());
        for (const QString& name : names) {
            picker_->addItem(name, name);
        }
        picker_->setCurrentIndex(present ? static_cast<int>(names.indexOf(*present)) + 1 : -1);
        showInherited(picker_, picker_->currentIndex() == 0);
    }

    Picker* picker_;
};

/// A part of a model, which can be chosen, searched for by typing, or named before the model has it.
class PartEditor : public StringEditor {
public:
    explicit PartEditor(const FieldLink& link) : StringEditor(link), picker_(new Picker) {
        hold({picker_});
        picker_->setEditable(true);
        picker_->setInsertPolicy(QComboBox::NoInsert);
        picker_->completer()->setFilterMode(Qt::MatchContains);
        picker_->completer()->setCompletionMode(QCompleter::PopupCompletion);
        picker_->aboutToChoose = [this] { offer(); };
        storeTyping(picker_->lineEdit());
        picker_->installEventFilter(this);
        connect(picker_, &QComboBox::textActivated, this, [this](const QString& name) {
            picker_->lineEdit()->setModified(false);
            store(name);
        });
    }

    void refresh() override { showIn(picker_->lineEdit()); }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() == QEvent::FocusIn) {
            offer();
        }
        return StringEditor::eventFilter(watched, event);
    }

private:
    void offer() {
        if (picker_->lineEdit()->isModified() || values().empty()) {
            return;
        }
        picker_->clear();
        picker_->addItems(candidates());
        picker_->setCurrentIndex(picker_->findText(commonText().value_or(QString())));
        refresh();
    }

    Picker* picker_;
};

/// A note. It is stored on leaving it and after a pause in the typing, so that a save or a recovery has it.
class ProseEditor : public StringEditor {
    Q_DECLARE_TR_FUNCTIONS(ProseEditor)

public:
    explicit ProseEditor(const FieldLink& link) : StringEditor(link), text_(new QPlainTextEdit(this)) {
        text_->setObjectName(toQt(link.path.text()));
        text_->setAccessibleName(translated(link.field->label));
        text_->setTabChangesFocus(true);
        text_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        text_->installEventFilter(this);
        pause_.setSingleShot(true);
        pause_.setInterval(2000);
        connect(text_, &QPlainTextEdit::textChanged, &pause_, qOverload<>(&QTimer::start));
        connect(&pause_, &QTimer::timeout, this, [this] { storeNote(); });
    }

    QWidget* body() const override { return text_; }
    QWidget* open(const Path& /*inner*/) override { return text_; }

    void refresh() override {
        const std::optional<QString> note = commonText();
        if (text_->document()->isModified() && shownFor_ == link().inspected->records()) {
            return;
        }
        shownFor_ = link().inspected->records();
        text_->setPlaceholderText(note ? QString() : tr("Mixed"));
        if (text_->toPlainText() != note.value_or(QString())) {
            text_->setPlainText(note.value_or(QString()));
        }
        text_->document()->setModified(false);
        const int lines = std::clamp(static_cast<int>(text_->toPlainText().size()) / 36 + text_->blockCount(), 2, 12);
        text_->setFixedHeight(lines * fontMetrics().lineSpacing() + 18);
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::FocusOut) {
            storeNote();
        }
        return false;
    }

private:
    void storeNote() {
        const bool typed = text_->document()->isModified() && shownFor_ == link().inspected->records();
        text_->document()->setModified(false);
        if (typed) {
            store(text_->toPlainText());
        }
    }

    QPlainTextEdit* text_;
    QTimer pause_;
    std::vector<Path> shownFor_;
};

} // namespace

FieldEditor* makeTextEditor(const FieldLink& link) {
    switch (link.field->refers) {
    case Refers::OwnName:
        if (link.field == &ClipAlias::type().fields.front()) {
            return new PartEditor(link);
        }
        [[fallthrough]];
    case Refers::Nothing:
        return new LineEditor(link, false);
    case Refers::Prose:
        return new ProseEditor(link);
    case Refers::ModelFile:
    case Refers::SoundFile:
    case Refers::Folder:
        return new LineEditor(link, true);
    case Refers::Clip:
    case Refers::Joint:
    case Refers::Mesh:
    case Refers::Node:
    case Refers::Material:
        return new PartEditor(link);
    default:
        return new ReferenceEditor(link);
    }
}

} // namespace tiltyard
