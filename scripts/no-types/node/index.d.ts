// Some libraries' types ask for Node's. tsconfig.core.json gives them this, so that the core has none.
