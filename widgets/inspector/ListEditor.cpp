#include "core/io/QtText.h"
#include "core/model/Level.h"
#include "widgets/controls/Buttons.h"
#include "widgets/document/ItemEdits.h"
#include "widgets/inspector/Candidates.h"
#include "widgets/inspector/Captions.h"
#include "widgets/inspector/RecordForm.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QMenu>
#include <QMouseEvent>
#include <QPushButton>
#include <QToolButton>

#include <algorithm>

namespace tiltyard::inspector {
namespace {

/// One element: a value or a pair on a line, or a record that folds open under its summary.
class ElementRow : public QFrame {
    Q_DECLARE_TR_FUNCTIONS(ElementRow)

public:
    explicit ElementRow(FieldBinding binding) : binding_(std::move(binding)), column_(new QVBoxLayout(this)) {
        auto* line = new QHBoxLayout;
        line->setSpacing(2);
        column_->setContentsMargins({});
        column_->setSpacing(2);
        column_->addLayout(line);
        if (binding_.type->kind != Kind::Record) {
            addEditor(*line, binding_);
        } else if (binding_.type->layout != Layout::Plain) {
            for (const Field& field : binding_.type->fields) {
                addEditor(*line, binding_.member(field));
            }
        } else {
            controls::setWidgetStyle(this, controls::WidgetStyle::Card);
            column_->setContentsMargins(2, 1, 0, 1);
            fold_ = foldButton({}, false);
            fold_->setToolButtonStyle(Qt::ToolButtonIconOnly);
            fold_->setObjectName(io::toQt(binding_.path.text()));
            connect(fold_, &QToolButton::toggled, this, [this] { refresh(); });
            line->addWidget(fold_);
            line->addWidget(title_ = new controls::ElidedLabel, 1);
        }
        line->addWidget(makeMenuButton());
    }

    QWidget* reveal(const Path& relativePath) {
        if (fold_ == nullptr) {
            const auto named = std::ranges::find_if(
                editors_, [&](const FieldEditor* editor) { return relativePath.startsWith(editor->binding().path); });
            return (named == editors_.end() ? editors_.front() : *named)->reveal(relativePath);
        }
        fold_->setChecked(true);
        QWidget* found = form_->reveal(relativePath);
        return found != nullptr ? found : fold_;
    }

    void refresh() {
        for (FieldEditor* editor : editors_) {
            editor->refresh();
        }
        if (fold_ == nullptr) {
            return;
        }
        const std::vector<ConstValueRef> elements = binding_.inspected->storedValues(binding_.path);
        title_->setText(allEqual(elements) ? titleOf(elements.front()) : tr("Mixed"));
        title_->setToolTip(controls::plainToolTip(title_->text()));
        fold_->setAccessibleName(title_->text());
        if (fold_->isChecked() && form_ == nullptr) {
            form_ = new RecordForm(*binding_.inspected, binding_.path, *binding_.type);
            form_->setContentsMargins(5, 0, 0, 5);
            column_->addWidget(form_);
        }
        if (fold_->isChecked()) {
            form_->refresh();
        }
        if (form_ != nullptr) {
            form_->setVisible(fold_->isChecked());
        }
    }

protected:
    void mousePressEvent(QMouseEvent* event) override {
        if (fold_ != nullptr && event->position().y() <= fold_->geometry().bottom()) {
            fold_->toggle();
        }
    }

private:
    void addEditor(QHBoxLayout& line, const FieldBinding& binding) {
        FieldEditor* editor = editors_.emplace_back(makeFieldEditor(binding));
        line.addWidget(editor, 1);
        if (binding.type->kind == Kind::List) {
            column_->addWidget(editor->body());
        } else if (editor->body() != nullptr) {
            editor->hide();
            line.addWidget(editor->body(), 1);
        }
    }

    QToolButton* makeMenuButton() {
        QToolButton* button = controls::iconButton(QStringLiteral("more"), tr("Move, duplicate or remove"));
        button->setObjectName(io::toQt(binding_.path.text()) + QLatin1String(".menu"));
        connect(button, &QToolButton::clicked, this, [this, button] { openMenu(button); });
        return button;
    }

    void openMenu(QWidget* button) {
        auto* menu = new QMenu(window());
        menu->setAttribute(Qt::WA_DeleteOnClose);
        const auto addMenuAction = [&](const QString& text, const std::function<void(Project&, const Path&)>& change) {
            return menu->addAction(text, this, [binding = binding_, text, change] {
                binding.inspected->editEach(text, binding.path, change);
            });
        };
        const std::size_t index = binding_.path.index(binding_.path.size() - 1);
        const auto swapWith = [index](std::size_t other) {
            return [index, other](Project& project, const Path& valuePath) {
                document::swapElements(project, valuePath.parent(), index, other);
            };
        };
        addMenuAction(tr("Move Up"), swapWith(index - 1))->setEnabled(index > 0);
        addMenuAction(tr("Move Down"), swapWith(index + 1))
            ->setEnabled(!binding_.inspected->storedValues(binding_.path.parent() / (index + 1)).empty());
        addMenuAction(tr("Duplicate"), [](Project& project, const Path& valuePath) {
            document::duplicateElements(project, {valuePath});
        });
        addMenuAction(tr("Remove"),
                      [](Project& project, const Path& valuePath) { document::removeElements(project, {valuePath}); });
        menu->popup(button->mapToGlobal(button->rect().bottomLeft()));
    }

    FieldBinding binding_;
    QVBoxLayout* column_;
    std::vector<FieldEditor*> editors_;
    QToolButton* fold_ = nullptr;
    controls::ElidedLabel* title_ = nullptr;
    RecordForm* form_ = nullptr;
};

/// A list of any length. It makes rows for the first few elements, and for more on request.
class ListEditor : public FieldEditor {
    Q_DECLARE_TR_FUNCTIONS(ListEditor)

public:
    explicit ListEditor(const FieldBinding& binding)
        : FieldEditor(binding), count_(new controls::ElidedLabel), body_(new QWidget(this)),
          more_(new QPushButton(QCoreApplication::translate("ListEditor", "Show More"))) {
        QToolButton* add =
            controls::iconButton(QStringLiteral("add"), tr("Add to %1").arg(io::translated(binding.field->label)));
        add->setObjectName(io::toQt(binding.path.text()) + QLatin1String(".add"));
        controls::setWidgetStyle(count_, controls::WidgetStyle::Muted);
        count_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
        layOutControls({count_, add});
        setFocusProxy(add);
        auto* column = new QVBoxLayout(body_);
        column->setContentsMargins(4, 0, 0, 2);
        column->setSpacing(3);
        column->addWidget(more_);
        connect(add, &QToolButton::clicked, this, [this] { append(); });
        connect(more_, &QPushButton::clicked, this, [this] {
            limit_ += 5 * pageSize;
            rowsWanted_ = true;
            refresh();
        });
    }

    QWidget* body() const override { return body_; }

    QWidget* reveal(const Path& relativePath) override {
        const std::size_t step = binding().path.size();
        if (!relativePath.hasIndex(step) || relativePath.index(step) >= maxAutoRows) {
            return this;
        }
        limit_ = std::max(limit_, relativePath.index(step) + 1);
        rowsWanted_ = true;
        refresh();
        return relativePath.index(step) < rows_.size() ? rows_[relativePath.index(step)]->reveal(relativePath) : this;
    }

    void refresh() override {
        const std::vector<ConstValueRef> lists = values();
        const std::size_t count = lists.front().count();
        const bool alike = allEqual(binding().inspected->storedValues(binding().path));
        const std::size_t editable = alike && !binding().isUnset() ? count : 0;
        if (!alike) {
            count_->setText(tr("Mixed"));
        } else {
            count_->setText(binding().isUnset() ? tr("Not set") : count == 0 ? tr("None") : QString::number(count));
        }
        // The rows of a large mesh would bury the fields below them, so they wait to be asked for.
        const bool isOfMesh = MeshShape::type().find(binding().field->key) == binding().field;
        const std::size_t limit = isOfMesh && count > pageSize && !rowsWanted_ ? 0 : limit_;
        while (rows_.size() > std::min(editable, limit)) {
            disposeLater(rows_.back());
            rows_.pop_back();
        }
        while (rows_.size() < std::min(editable, limit)) {
            auto* row = new ElementRow(binding().element(rows_.size()));
            auto* column = static_cast<QVBoxLayout*>(body_->layout());
            column->insertWidget(column->indexOf(more_), row);
            rows_.push_back(row);
        }
        for (ElementRow* row : rows_) {
            row->refresh();
        }
        more_->setVisible(editable > limit);
        body_->setVisible(editable > 0);
    }

private:
    static constexpr std::size_t pageSize = 12;
    static constexpr std::size_t maxAutoRows = 200;

    void append() {
        InspectedRecords& inspected = *binding().inspected;
        std::size_t index = 0;
        const QString name =
            QCoreApplication::translate("ListEditor", "Add to %1").arg(io::translated(binding().field->label));
        inspected.editEach(name, binding().path, [&](Project& project, const Path& list) {
            materialise(project, list);
            const Path added = document::addElement(project, list);
            index = added.index(added.size() - 1);
        });
        if (!inspected.storedValues(binding().path).empty()) {
            reveal(binding().path / index);
        }
    }

    controls::ElidedLabel* count_;
    QWidget* body_;
    QPushButton* more_;
    bool rowsWanted_ = false;
    std::vector<ElementRow*> rows_;
    std::size_t limit_ = pageSize;
};

/// A list of hidden meshes, as a box for each of the model's meshes. As everywhere, a tick means shown.
class MeshListEditor : public FieldEditor {
public:
    explicit MeshListEditor(const FieldBinding& binding) : FieldEditor(binding), body_(new QWidget(this)) {
        (new QVBoxLayout(body_))->setContentsMargins(9, 0, 0, 4);
        body_->layout()->setSpacing(3);
    }

    QWidget* body() const override { return body_; }

    void refresh() override {
        InspectedRecords& inspected = *binding().inspected;
        const ConstValueRef list = values().front();
        QStringList listed;
        for (std::size_t i = 0; i < list.count(); ++i) {
            listed.append(io::toQt(list.at(i).string()));
        }
        QStringList names =
            candidatesFor(inspected.document(), ReferenceKind::Mesh, inspected.absolutePath(binding().path)) + listed;
        names.removeDuplicates();
        if (std::exchange(names_, names) != names) {
            rebuild();
        }
        for (qsizetype i = 0; i < names_.size(); ++i) {
            boxes_[i]->setChecked(!listed.contains(names_[i]));
        }
    }

private:
    void rebuild() {
        for (QCheckBox* box : std::exchange(boxes_, {})) {
            box->setObjectName({});
            disposeLater(box);
        }
        for (const QString& name : std::as_const(names_)) {
            auto* box = new QCheckBox(QString(name).replace(u'&', QLatin1String("&&")));
            box->setObjectName(io::toQt(binding().path.text()) + u'.' + name);
            box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
            connect(box, &QCheckBox::clicked, this, [this, mesh = io::toStd(name)](bool on) { setListed(mesh, !on); });
            body_->layout()->addWidget(box);
            boxes_.append(box);
        }
    }

    void setListed(const std::string& mesh, bool on) {
        write([&](const ValueRef& ref) {
            for (std::size_t i = ref.asConst().count(); i-- > 0;) {
                if (ref.asConst().at(i).string() == mesh) {
                    ref.erase(i);
                }
            }
            if (on) {
                ref.append().string() = mesh;
            }
        });
    }

    QWidget* body_;
    QStringList names_;
    QList<QCheckBox*> boxes_;
};

} // namespace

FieldEditor* makeListEditor(const FieldBinding& binding) {
    if (binding.field->referenceKind == ReferenceKind::Mesh) {
        return new MeshListEditor(binding);
    }
    return new ListEditor(binding);
}

} // namespace tiltyard::inspector
