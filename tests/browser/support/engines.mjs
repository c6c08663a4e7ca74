// Firefox and WebKit, as Debian ships them. Playwright drives only its own builds, so these go through WebDriver.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { Builder, By, until } from "selenium-webdriver";
import firefox from "selenium-webdriver/firefox.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findProgram, scratchFolder } from "./support.mjs";

const PATIENCE_MS = 120_000;

async function startFirefox() {
  const options = new firefox.Options().setBinary(findProgram("firefox-esr", "firefox")).addArguments("-headless");
  // The driver would otherwise relax the very rule that gives each file its own storage.
  options.setPreference("security.fileuri.strict_origin_policy", true);
  const service = new firefox.ServiceBuilder(findProgram("geckodriver"));
  const driver = await new Builder().forBrowser("firefox").setFirefoxOptions(options).setFirefoxService(service).build();
  return { driver, stop: () => driver.quit() };
}

/** WebKitGTK has no headless mode, so it is given a screen that nobody sees. */
async function startWebKit() {
  const screen = spawn(findProgram("Xvfb"), ["-displayfd", "1", "-screen", "0", "1600x1200x24", "-nolisten", "tcp"]);
  const [display] = await once(screen.stdout, "data");
  const port = await findFreePort();
  const env = { ...process.env, DISPLAY: `:${String(display).trim()}`, HOME: scratchFolder(), WEBKIT_DISABLE_COMPOSITING_MODE: "1" };
  const server = spawn(findProgram("WebKitWebDriver"), [`--port=${port}`], { env, stdio: "ignore" });
  const end = () => [server, screen].forEach((child) => child.kill());
  process.on("exit", end);
  await waitForServer(`http://127.0.0.1:${port}`, PATIENCE_MS);
  const driver = await new Builder().usingServer(`http://127.0.0.1:${port}`).withCapabilities({ browserName: "MiniBrowser" }).build();
  return { driver, stop: () => driver.quit().finally(end) };
}

export const ENGINES = { Firefox: startFirefox, WebKit: startWebKit };

/** The few things that the tests do to a page. */
export class Tab {
  constructor(driver) {
    this.driver = driver;
  }

  /** Sets the size of the page itself, whatever the window has round it. */
  async resize(width, height) {
    const window = this.driver.manage().window();
    await window.setRect({ width, height });
    const [inside, tall] = await this.run(() => [innerWidth, innerHeight]);
    await window.setRect({ width: 2 * width - inside, height: 2 * height - tall });
  }

  open(url) {
    return this.driver.get(url);
  }

  run(script, ...args) {
    return this.driver.executeScript(script, ...args);
  }

  waitUntil(script, ...args) {
    return this.driver.wait(() => this.run(script, ...args), PATIENCE_MS, `${script} ${args}`);
  }

  find(selector) {
    return this.driver.wait(until.elementLocated(By.css(selector)), PATIENCE_MS);
  }

  /** Scrolls to the widget, and waits until it is live. */
  async reach(selector) {
    await this.run((widget) => widget.scrollIntoView(), await this.find(selector));
    await this.find(`${selector} .widget-live`);
  }

  async click(selector, text = "") {
    const target = await this.waitUntil((all, words) =>
      [...document.querySelectorAll(all)].find((node) => node.checkVisibility() && node.textContent.includes(words)), selector, text);
    await this.run((node) => node.scrollIntoView({ block: "center" }), target);
    await target.click();
  }

  sees(selector, text) {
    return this.waitUntil((all, words) => [...document.querySelectorAll(all)].some((node) => node.textContent.includes(words)), selector, text);
  }

  type(...keys) {
    return this.driver.actions().sendKeys(...keys).perform();
  }
}
