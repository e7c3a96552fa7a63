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

namespace tiltyard::inspector {
namespace {

/// What the editors of strings share.
class StringEditor : public FieldEditor {
    Q_DECLARE_TR_FUNCTIONS(StringEditor)

public:
    using FieldEditor::FieldEditor;

protected:
    document::Document& document() const { return binding().inspected->document(); }
    Path valuePath() const { return binding().inspected->absolutePath(binding().path); }
    QStringList candidates() const { return candidatesFor(document(), binding().field->referenceKind, valuePath()); }

    /// Nothing if the records differ.
    std::optional<QString> commonText() const {
        const std::vector<ConstValueRef> shown = values();
        return !shown.empty() && allEqual(shown) ? std::optional(io::toQt(shown.front().string())) : std::nullopt;
    }

    void store(const QString& text) {
        if (binding().field->referenceKind != ReferenceKind::OwnName) {
            write([&](const ValueRef& ref) { ref.string() = io::toStd(text); });
            return;
        }
        const Path item = valuePath().parent();
        const QString name = text.trimmed();
        if (const QString error = explainInvalidName(document().project(), item, name); error.isEmpty()) {
            document().edit(tr("Rename"), [&](Project& project) { rename(project, item, io::toStd(name)); });
        } else {
            QToolTip::showText(mapToGlobal(rect().bottomLeft()), controls::plainToolTip(error), this);
        }
        refresh();
    }

    /// Stores what is typed in `line` on Enter or on leaving it. Esc drops it.
    void commitOnEditingFinished(QLineEdit* line) {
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
            // The end of a path is its most useful part.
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
    LineEditor(const FieldBinding& binding, bool browses) : StringEditor(binding), line_(new QLineEdit) {
        commitOnEditingFinished(line_);
        if (!browses) {
            layOutControls({line_});
            return;
        }
        QToolButton* browse = controls::iconButton(QStringLiteral("folder"), tr("Browse"));
        layOutControls({line_, browse});
        if (binding.field->referenceKind != ReferenceKind::ModelFile) {
            connect(browse, &QToolButton::clicked, this, [this] { browseForFile(); });
            return;
        }
        auto* menu = new QMenu(browse);
        menu->addAction(tr("Choose a File…"), this, [this] { browseForFile(); });
        menu->addSeparator();
        for (const std::string& source : io::builtInModels()) {
            menu->addAction(io::toQt(source), this, [this, source] { store(io::toQt(source)); });
        }
        browse->setMenu(menu);
        browse->setPopupMode(QToolButton::InstantPopup);
    }

    void refresh() override {
        showIn(line_);
        controls::setInheritedStyle(line_, binding().isUnset());
    }

private:
    void browseForFile() {
        const QPointer<LineEditor> alive(this);
        const auto source =
            askForSource(window(), document(), binding().field->referenceKind, io::toStd(line_->text()));
        if (source && alive) {
            store(io::toQt(*source));
        }
    }

    QLineEdit* line_;
};

/// Another item of the project.
class ReferenceEditor : public StringEditor {
    Q_DECLARE_TR_FUNCTIONS(ReferenceEditor)

public:
    explicit ReferenceEditor(const FieldBinding& binding) : StringEditor(binding), picker_(new controls::Picker) {
        layOutControls({picker_});
        picker_->setPlaceholderText(tr("Mixed"));
        picker_->aboutToChoose = [this] { fillChoices(candidates()); };
        connect(picker_, &QComboBox::activated, this, [this](int row) { store(picker_->itemData(row).toString()); });
    }

    void refresh() override { fillChoices({}); }

private:
    void fillChoices(QStringList names) {
        const std::optional<QString> current = commonText();
        if (current && !current->isEmpty() && !names.contains(*current)) {
            names.append(*current);
        }
        picker_->clear();
        const Field& field = *binding().field;
        picker_->addItem(field.nullIsEmpty && field.referenceKind == ReferenceKind::Volume ? tr("Default volume")
                                                                                           : tr("None"),
                         QString());
        for (const QString& name : names) {
            picker_->addItem(name, name);
        }
        picker_->setCurrentIndex(current ? static_cast<int>(names.indexOf(*current)) + 1 : -1);
        controls::setInheritedStyle(picker_, picker_->currentIndex() == 0);
    }

    controls::Picker* picker_;
};

/// A part of a model, which can be chosen, searched for by typing, or named before the model has it.
class ModelPartEditor : public StringEditor {
public:
    explicit ModelPartEditor(const FieldBinding& binding) : StringEditor(binding), picker_(new controls::Picker) {
        layOutControls({picker_});
        picker_->setEditable(true);
        picker_->setInsertPolicy(QComboBox::NoInsert);
        picker_->completer()->setFilterMode(Qt::MatchContains);
        picker_->completer()->setCompletionMode(QCompleter::PopupCompletion);
        picker_->aboutToChoose = [this] { fillChoices(); };
        commitOnEditingFinished(picker_->lineEdit());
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
            fillChoices();
        }
        return StringEditor::eventFilter(watched, event);
    }

private:
    void fillChoices() {
        if (picker_->lineEdit()->isModified() || values().empty()) {
            return;
        }
        picker_->clear();
        picker_->addItems(candidates());
        picker_->setCurrentIndex(picker_->findText(commonText().value_or(QString())));
        refresh();
    }

    controls::Picker* picker_;
};

/// A note. It is stored on leaving it and after a pause in the typing, so that a save or a recovery has it.
class MultilineEditor : public StringEditor {
    Q_DECLARE_TR_FUNCTIONS(MultilineEditor)

public:
    explicit MultilineEditor(const FieldBinding& binding) : StringEditor(binding), text_(new QPlainTextEdit(this)) {
        text_->setObjectName(io::toQt(binding.path.text()));
        text_->setAccessibleName(io::translated(binding.field->label));
        text_->setTabChangesFocus(true);
        text_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        text_->installEventFilter(this);
        debounce_.setSingleShot(true);
        debounce_.setInterval(2000);
        connect(text_, &QPlainTextEdit::textChanged, &debounce_, qOverload<>(&QTimer::start));
        connect(&debounce_, &QTimer::timeout, this, [this] { storeNote(); });
    }

    QWidget* body() const override { return text_; }
    QWidget* reveal(const Path& /*relativePath*/) override { return text_; }

    void refresh() override {
        const std::optional<QString> note = commonText();
        if (text_->document()->isModified() && shownFor_ == binding().inspected->records()) {
            return;
        }
        shownFor_ = binding().inspected->records();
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
        const bool typed = text_->document()->isModified() && shownFor_ == binding().inspected->records();
        text_->document()->setModified(false);
        if (typed) {
            store(text_->toPlainText());
        }
    }

    QPlainTextEdit* text_;
    QTimer debounce_;
    std::vector<Path> shownFor_;
};

} // namespace

FieldEditor* makeTextEditor(const FieldBinding& binding) {
    switch (binding.field->referenceKind) {
    case ReferenceKind::OwnName:
        if (binding.field == &ClipAlias::type().fields.front()) {
            return new ModelPartEditor(binding);
        }
        [[fallthrough]];
    case ReferenceKind::Nothing:
        return new LineEditor(binding, false);
    case ReferenceKind::Note:
        return new MultilineEditor(binding);
    case ReferenceKind::ModelFile:
    case ReferenceKind::SoundFile:
    case ReferenceKind::Folder:
        return new LineEditor(binding, true);
    case ReferenceKind::Button:
    case ReferenceKind::Clip:
    case ReferenceKind::Joint:
    case ReferenceKind::Mesh:
    case ReferenceKind::Node:
    case ReferenceKind::Material:
        return new ModelPartEditor(binding);
    default:
        return new ReferenceEditor(binding);
    }
}

} // namespace tiltyard::inspector
