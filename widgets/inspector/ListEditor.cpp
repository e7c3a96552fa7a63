#include "core/io/QtText.h"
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

namespace tiltyard {
namespace {

/// One element: a value or a pair on a line, or a record that folds open under its summary.
class ElementRow : public QFrame {
    Q_DECLARE_TR_FUNCTIONS(ElementRow)

public:
    explicit ElementRow(FieldLink link) : link_(std::move(link)), column_(new QVBoxLayout(this)) {
        auto* line = new QHBoxLayout;
        line->setSpacing(2);
        column_->setContentsMargins({});
        column_->setSpacing(2);
        column_->addLayout(line);
        if (link_.type->kind != Kind::Record) {
            addEditor(*line, link_);
        } else if (link_.type->layout != Layout::Plain) {
            for (const Field& field : link_.type->fields) {
                addEditor(*line, link_.member(field));
            }
        } else {
            setLook(this, Look::Card);
            column_->setContentsMargins(2, 1, 0, 1);
            fold_ = foldButton({}, false);
            fold_->setToolButtonStyle(Qt::ToolButtonIconOnly);
            fold_->setObjectName(toQt(link_.path.text()));
            connect(fold_, &QToolButton::toggled, this, [this] { refresh(); });
            line->addWidget(fold_);
            line->addWidget(title_ = new ElidedLabel, 1);
        }
        line->addWidget(makeMenuButton());
    }

    QWidget* open(const Path& inner) {
        if (fold_ == nullptr) {
            return editors_.front()->open(inner);
        }
        fold_->setChecked(true);
        QWidget* found = form_->open(inner);
        return found != nullptr ? found : fold_;
    }

    void refresh() {
        for (FieldEditor* editor : editors_) {
            editor->refresh();
        }
        if (fold_ == nullptr) {
            return;
        }
        const std::vector<View> elements = link_.inspected->stored(link_.path);
        title_->setText(agree(elements) ? titleOf(elements.front()) : tr("Mixed"));
        title_->setToolTip(plainToolTip(title_->text()));
        fold_->setAccessibleName(title_->text());
        if (fold_->isChecked() && form_ == nullptr) {
            form_ = new RecordForm(*link_.inspected, link_.path, *link_.type);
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
    void addEditor(QHBoxLayout& line, const FieldLink& link) {
        FieldEditor* editor = editors_.emplace_back(makeFieldEditor(link));
        line.addWidget(editor, 1);
        if (link.type->kind == Kind::List) {
            column_->addWidget(editor->body());
        } else if (editor->body() != nullptr) {
            editor->hide();
            line.addWidget(editor->body(), 1);
        }
    }

    QToolButton* makeMenuButton() {
        QToolButton* button = iconButton(QStringLiteral("more"), tr("Move, duplicate or remove"));
        button->setObjectName(toQt(link_.path.text()) + QLatin1String(".menu"));
        connect(button, &QToolButton::clicked, this, [this, button] { openMenu(button); });
        return button;
    }

    void openMenu(QWidget* button) {
        auto* menu = new QMenu(window());
        menu->setAttribute(Qt::WA_DeleteOnClose);
        const auto offer = [&](const QString& text, const std::function<void(Project&, const Path&)>& change) {
            return menu->addAction(text, this,
                                   [link = link_, text, change] { link.inspected->editEach(text, link.path, change); });
        };
        const std::size_t index = link_.path.index(link_.path.size() - 1);
        const auto swapWith = [index](std::size_t other) {
            return [index, other](Project& project, const Path& place) {
                swapElements(project, place.parent(), index, other);
            };
        };
        offer(tr("Move Up"), swapWith(index - 1))->setEnabled(index > 0);
        offer(tr("Move Down"), swapWith(index + 1))
            ->setEnabled(!link_.inspected->stored(link_.path.parent() / (index + 1)).empty());
        offer(tr("Duplicate"), [](Project& project, const Path& place) { duplicateElements(project, {place}); });
        offer(tr("Remove"), [](Project& project, const Path& place) { removeElements(project, {place}); });
        menu->popup(button->mapToGlobal(button->rect().bottomLeft()));
    }

    FieldLink link_;
    QVBoxLayout* column_;
    std::vector<FieldEditor*> editors_;
    QToolButton* fold_ = nullptr;
    ElidedLabel* title_ = nullptr;
    RecordForm* form_ = nullptr;
};

/// A list of any length. It makes rows for the first few elements, and for more on request.
class ListEditor : public FieldEditor {
    Q_DECLARE_TR_FUNCTIONS(ListEditor)

public:
    explicit ListEditor(const FieldLink& link)
        : FieldEditor(link), count_(new ElidedLabel), body_(new QWidget(this)),
          more_(new QPushButton(QCoreApplication::translate("ListEditor", "Show More"))) {
        QToolButton* add = iconButton(QStringLiteral("add"), tr("Add to %1").arg(translated(link.field->label)));
        add->setObjectName(toQt(link.path.text()) + QLatin1String(".add"));
        setLook(count_, Look::Muted);
        count_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
        hold({count_, add});
        setFocusProxy(add);
        auto* column = new QVBoxLayout(body_);
        column->setContentsMargins(4, 0, 0, 2);
        column->setSpacing(3);
        column->addWidget(more_);
        connect(add, &QToolButton::clicked, this, [this] { append(); });
        connect(more_, &QPushButton::clicked, this, [this] {
            limit_ += 5 * page;
            refresh();
        });
    }

    QWidget* body() const override { return body_; }

    QWidget* open(const Path& inner) override {
        const std::size_t step = link().path.size();
        if (!inner.hasIndex(step) || inner.index(step) >= mostRowsUnasked) {
            return this;
        }
        limit_ = std::max(limit_, inner.index(step) + 1);
        refresh();
        return inner.index(step) < rows_.size() ? rows_[inner.index(step)]->open(inner) : this;
    }

    void refresh() override {
        const std::vector<View> lists = values();
        const std::size_t count = lists.front().count();
        const bool alike = agree(link().inspected->stored(link().path));
        const std::size_t editable = alike && !link().leftOut() ? count : 0;
        if (!alike) {
            count_->setText(tr("Mixed"));
        } else {
            count_->setText(link().leftOut() ? tr("Not set") : count == 0 ? tr("None") : QString::number(count));
        }
        while (rows_.size() > std::min(editable, limit_)) {
            retire(rows_.back());
            rows_.pop_back();
        }
        while (rows_.size() < std::min(editable, limit_)) {
            auto* row = new ElementRow(link().element(rows_.size()));
            auto* column = static_cast<QVBoxLayout*>(body_->layout());
            column->insertWidget(column->indexOf(more_), row);
            rows_.push_back(row);
        }
        for (ElementRow* row : rows_) {
            row->refresh();
        }
        more_->setVisible(editable > limit_);
        body_->setVisible(editable > 0);
    }

private:
    static constexpr std::size_t page = 12;
    static constexpr std::size_t mostRowsUnasked = 200;

    void append() {
        Inspected& inspected = *link().inspected;
        std::size_t index = 0;
        const QString name =
            QCoreApplication::translate("ListEditor", "Add to %1").arg(translated(link().field->label));
        inspected.editEach(name, link().path, [&](Project& project, const Path& list) {
            spelledOut(project, list);
            const Path added = addElement(project, list);
            index = added.index(added.size() - 1);
        });
        if (!inspected.stored(link().path).empty()) {
            open(link().path / index);
        }
    }

    ElidedLabel* count_;
    QWidget* body_;
    QPushButton* more_;
    std::vector<ElementRow*> rows_;
    std::size_t limit_ = page;
};

/// A list of a model's meshes, as a tick for each mesh that it has.
class MeshListEditor : public FieldEditor {
public:
    explicit MeshListEditor(const FieldLink& link) : FieldEditor(link), body_(new QWidget(this)) {
        (new QVBoxLayout(body_))->setContentsMargins(9, 0, 0, 4);
        body_->layout()->setSpacing(3);
    }

    QWidget* body() const override { return body_; }

    void refresh() override {
        Inspected& inspected = *link().inspected;
        const View list = values().front();
        QStringList listed;
        for (std::size_t i = 0; i < list.count(); ++i) {
            listed.append(toQt(list.at(i).string()));
        }
        QStringList names = candidatesFor(inspected.document(), Refers::Mesh, inspected.placeOf(link().path)) + listed;
        names.removeDuplicates();
        if (std::exchange(names_, names) != names) {
            rebuild();
        }
        for (qsizetype i = 0; i < names_.size(); ++i) {
            boxes_[i]->setChecked(listed.contains(names_[i]));
        }
    }

private:
    void rebuild() {
        for (QCheckBox* box : std::exchange(boxes_, {})) {
            box->setObjectName({});
            retire(box);
        }
        for (const QString& name : std::as_const(names_)) {
            auto* box = new QCheckBox(QString(name).replace(u'&', QLatin1String("&&")));
            box->setObjectName(toQt(link().path.text()) + u'.' + name);
            box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
            connect(box, &QCheckBox::clicked, this, [this, mesh = toStd(name)](bool on) { list(mesh, on); });
            body_->layout()->addWidget(box);
            boxes_.append(box);
        }
    }

    void list(const std::string& mesh, bool on) {
        write([&](const Slot& slot) {
            for (std::size_t i = slot.view().count(); i-- > 0;) {
                if (slot.view().at(i).string() == mesh) {
                    slot.erase(i);
                }
            }
            if (on) {
                slot.append().string() = mesh;
            }
        });
    }

    QWidget* body_;
    QStringList names_;
    QList<QCheckBox*> boxes_;
};

} // namespace

FieldEditor* makeListEditor(const FieldLink& link) {
    if (link.field->refers == Refers::Mesh) {
        return new MeshListEditor(link);
    }
    return new ListEditor(link);
}

} // namespace tiltyard
