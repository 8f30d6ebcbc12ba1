import { createRegistry } from "@rbf/core";
import { plugin as auto } from "@rbf/train-auto";
import { plugin as exact } from "@rbf/train-exact";
import { plugin as gradient } from "@rbf/train-gradient";
import { plugin as growing } from "@rbf/train-growing";
import { plugin as kmeans } from "@rbf/train-kmeans";
import { plugin as ols } from "@rbf/train-ols";

export const registry = createRegistry([auto, exact, kmeans, gradient, ols, growing]);
