#pragma once

#include <QWidget>

#include <functional>

class QComboBox;
class QMenu;

namespace tiltyard::attacks {

class AttacksViewModel;

/// Chooses the button whose page the grid shows, and adds, renames and removes buttons.
class ButtonBar : public QWidget {
    Q_OBJECT

public:
    explicit ButtonBar(AttacksViewModel& viewModel, QWidget* parent = nullptr);

signals:
    void refused(const QString& sentence);

private:
    void refresh();
    void fillMenu(QMenu& menu);
    void askForName(const QString& title, const QString& start, const std::function<void(const std::string&)>& use);
    void showButton(const std::string& button);
    void addButton(const std::string& button);
    void renameButton(const std::string& name);

    AttacksViewModel& viewModel_;
    QComboBox* buttons_;
};

} // namespace tiltyard::attacks
