"""The workshop's frame, as a visitor uses it."""

from tools.browser.page import Page


class Workshop(Page):
    def begin(self):
        return self.open(workshop=1, speed="instant").enter()

    def enter(self):
        self.driver.switch_to.default_content()
        self.driver.switch_to.frame(self.find("#workshop iframe"))
        self.find(".sides")
        return self

    def leave(self):
        self.driver.switch_to.default_content()

    def load(self, code, folder):
        (folder / "bot.py").write_text(code)
        self.upload("code", folder / "bot.py")
        self.until(lambda: "Opened" in self.text("[role=status]"))

    def finish(self):
        self.until(lambda: self.all("#match progress.idle"))
        return self.text(".fault")

    def open_advanced(self):
        if not self.all(".advanced[open]"):
            self.click(".advanced > summary")

    def match(self, *rivals):
        self.open_advanced()
        self.click('[name="deals"] [value="10"]')
        for box in self.all('#lesson [name="rivals"]'):
            if box.is_selected() != (box.get_attribute("value") in (rivals or ["easy"])):
                box.click()
        self.press("match")
        return self.finish()

    def install(self, wheel):
        before = self.text(".fault") + self.text("[role=status]")
        self.open_advanced()
        self.upload("wheel", wheel)
        self.until(lambda: self.text(".fault") + self.text("[role=status]") != before)
        return self.finish()
