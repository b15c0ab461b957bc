// Starts sheen-lsp for GLSL files, and shows what its commands give.
const vscode = require("vscode");
const { LanguageClient } = require("vscode-languageclient/node");

/** @type {LanguageClient | undefined} */
let client;

/**
 * Runs one of the server's commands on the active document.
 * @param {string} command
 * @param {unknown[]} more
 * @returns {Promise<unknown>}
 */
async function run(command, ...more) {
    const document = vscode.window.activeTextEditor?.document;
    if (!client || document?.languageId !== "glsl") throw new Error("This needs a GLSL file.");
    const uri = client.code2ProtocolConverter.asUri(document.uri);
    return client.sendRequest("workspace/executeCommand", { command, arguments: [uri, ...more] });
}

/** @param {string} command */
async function show(command) {
    const document = await vscode.workspace.openTextDocument({ content: String(await run(command)) });
    await vscode.window.showTextDocument(document, vscode.ViewColumn.Beside);
}

async function chooseVariant() {
    const labels = /** @type {string[]} */ (await run("sheen.listVariants"));
    const choice = await vscode.window.showQuickPick(labels.map((label, number) => ({ label, number })));
    if (choice) await run("sheen.useVariant", choice.number);
}

/** @param {vscode.ExtensionContext} context */
exports.activate = async (context) => {
    const command = vscode.workspace.getConfiguration("sheen").get("path", "sheen-lsp");
    const documentSelector = ["file", "untitled"].map((scheme) => ({ scheme, language: "glsl" }));
    client = new LanguageClient("sheen", "sheen", { command }, { documentSelector });
    context.subscriptions.push(
        vscode.commands.registerCommand("sheen.spirv", () => show("sheen.showSpirv")),
        vscode.commands.registerCommand("sheen.preprocessed", () => show("sheen.showPreprocessed")),
        vscode.commands.registerCommand("sheen.variant", chooseVariant),
    );
    await client.start().catch((/** @type {unknown} */ cause) => {
        void vscode.window.showErrorMessage(`Cannot start ${command}: install it, or set sheen.path.`);
        throw cause;
    });
};

exports.deactivate = () => client?.stop();
